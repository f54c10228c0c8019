import type { PluginSummary } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { keyLabel } from '../keys/key-names';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { PlaceLink } from './place-link';
import { statusOf } from './plugin-status';
import type { Project } from './project';
import './status-bar.css';

interface Props {
  project: Project;
  plugin: PluginSummary;
  save(paths: readonly string[]): void;
}

/** What became of the last save, and the two keys that matter in the editor. */
export function StatusBar({ project, plugin, save }: Props): ReactNode {
  const { commands, replica } = useApp();
  const lines = useCell(replica.pluginLog).filter((line) => line.plugin === plugin.id);
  const reloaded = lines.findLastIndex(({ site, level }) => site === 'build' && level === 'info');
  const threw =
    plugin.running &&
    plugin.status === 'ok' &&
    lines.slice(reloaded + 1).some(({ level }) => level === 'error');
  const safeMode = useStatus()?.safeMode === true;
  const { state, note, cause } = statusOf(plugin, safeMode);
  const [problem] = plugin.problems;
  const { active, unsaved } = project;
  const args = { plugin: plugin.id };
  return (
    <footer className="studio-status">
      {(note || cause) && (
        <p className="studio-question" role="status">
          <span>
            {problem && <PlaceLink folder={plugin.folder} place={problem} />}{' '}
            {problem ? translate(problem.message) : cause}
            {note && <b>{note}</b>}
          </span>
          {cause && !plugin.running && (
            <CommandButton command="plugin.reload" args={args}>
              {t('Try again')}
            </CommandButton>
          )}
        </p>
      )}
      <div>
        <span className={`studio-state ${note || cause || threw ? 'warning' : ''}`}>
          {project.saving.length > 0 ? t('saving…') : state}
          {threw && ` · ${t('errors in the log')}`}
          {plugin.builtIn && ` · ${t('built in, read-only')}`}
        </span>
        <button
          type="button"
          className="quiet studio-leave"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => void commands.run('view.nextRegion')}
        >
          {t('Leave the editor')} <kbd>{commands.keyFor('view.nextRegion')}</kbd>
        </button>
        {!plugin.enabled && !safeMode && (
          <CommandButton command="plugin.enable" args={args} className="quiet">
            {t('Enable')}
          </CommandButton>
        )}
        {unsaved.some((path) => path !== active) && (
          <button type="button" className="quiet" onClick={() => save(unsaved)}>
            {t('Save all')} <kbd>{keyLabel('Ctrl+Shift+S', commands.mac)}</kbd>
          </button>
        )}
        {!plugin.builtIn && (
          <button
            type="button"
            className="quiet"
            disabled={!unsaved.includes(active ?? '')}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => save([active ?? ''])}
          >
            {t('Save')} <kbd>{keyLabel('Ctrl+S', commands.mac)}</kbd>
          </button>
        )}
      </div>
    </footer>
  );
}
