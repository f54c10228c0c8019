import type { PluginSummary } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { namesOfEvent } from '../keys/key-press';
import { t } from '../language/t';
import { Splitter } from '../layout/splitter';
import { useCell } from '../replica/signal';
import { AddTrack } from './add-track';
import { CodePane } from './code-pane';
import { FileTree } from './file-tree';
import { NewPlugin } from './new-plugin';
import { Output } from './output';
import { statusOf } from './plugin-status';
import { projectIn } from './project';
import { StatusBar } from './status-bar';
import './studio.css';
import { Tabs } from './tabs';
import { useAttempt } from './use-attempt';

function OpenPlugin({ plugin }: { plugin: PluginSummary }): ReactNode {
  const { commands, replica, workspace } = useApp();
  const attempt = useAttempt();
  const project = projectIn(plugin.folder);
  const filesShown = useCell(workspace.studio.filesShown);
  useCell(project.revision);

  useEffect(() => {
    // It fails only if the host is away, which a banner says, or if the plugin has just gone.
    const follow = (): void => void project.follow().catch(() => {});
    follow();
    addEventListener('focus', follow);
    // The host lists the plugins anew whenever a file of one changes.
    const unsubscribe = replica.plugins.subscribe(follow);
    return () => {
      removeEventListener('focus', follow);
      unsubscribe();
    };
  }, [project, replica]);

  const save = (paths: readonly string[]): void =>
    // A refusal may be the first news that the file was changed.
    attempt(
      project.save(paths).catch((error: unknown) => project.follow().finally(() => Promise.reject(error))),
    );
  return (
    <div
      className="studio-plugin"
      onKeyDownCapture={(event) => {
        const [name] = namesOfEvent(event.nativeEvent, commands.mac);
        if (name !== 'Ctrl+S' && name !== 'Ctrl+Shift+S') return;
        event.preventDefault();
        event.stopPropagation();
        save(name === 'Ctrl+S' ? [project.active ?? ''] : project.unsaved);
      }}
    >
      <div className="studio-work">
        {filesShown && (
          <>
            <FileTree project={project} plugin={plugin} />
            <Splitter panel="studioFiles" label={t('Width of the list of files')} />
          </>
        )}
        <div className="studio-editor">
          <Tabs project={project} />
          <CodePane project={project} plugin={plugin} />
        </div>
      </div>
      <StatusBar project={project} plugin={plugin} save={save} />
      <Splitter panel="studioOutput" label={t('Height of the plugin’s log')} />
      <Output project={project} plugin={plugin} />
    </div>
  );
}

/** Where plugins are written. It stands beside the show, which plays on and keeps its keys. */
export function Studio(): ReactNode {
  const { engine, replica, workspace } = useApp();
  const { studio } = workspace;
  const plugins = useCell(replica.plugins);
  const folder = useCell(studio.folder);
  const filesShown = useCell(studio.filesShown);
  const showIsOpen = useCell(engine.ready);
  const safeMode = useStatus()?.safeMode === true;
  const chosen = plugins.find((one) => one.folder === folder);
  const plugin = useCell(studio.creating) ? undefined : chosen;

  const items = (): PopupItem[] =>
    [...plugins]
      .sort((a, b) => Number(a.builtIn) - Number(b.builtIn))
      .map((one) => ({
        label: one.id + (projectIn(one.folder).unsaved.length > 0 ? ' ●' : ''),
        detail: one.builtIn ? t('built in, read-only') : statusOf(one, safeMode).state,
        current: one === plugin,
        choose: () => studio.open(one.folder),
      }));
  return (
    <section className="studio" aria-label={t('Plugin studio')}>
      <header>
        {plugin && (
          <button
            type="button"
            className="quiet"
            title={t('Show or hide the files')}
            aria-label={t('Show or hide the files')}
            aria-pressed={filesShown}
            onClick={() => studio.filesShown.set(!filesShown)}
          >
            <Icon name="folder" />
          </button>
        )}
        <MenuButton title={t('Choose a plugin')} className="studio-chooser" items={items}>
          <b>{plugin?.id ?? t('Open a plugin or an example')}</b>
          <Icon name="open" />
        </MenuButton>
        {plugin && (
          <CommandButton command="studio.new" compact>
            {t('New plugin…')}
          </CommandButton>
        )}
        {plugin && !plugin.builtIn && showIsOpen && <AddTrack plugin={plugin.id} />}
        <CommandButton command="view.studio" className="quiet studio-close" title={t('Close the studio')}>
          {t('Close')}
        </CommandButton>
      </header>
      {plugin ? (
        <OpenPlugin key={plugin.folder} plugin={plugin} />
      ) : (
        <NewPlugin onCancel={chosen && (() => studio.open(chosen.folder))} />
      )}
    </section>
  );
}
