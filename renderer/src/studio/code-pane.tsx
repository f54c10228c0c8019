import { messageOf, type PluginSummary } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { namesOfEvent } from '../keys/key-press';
import { language } from '../language/language';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import type { CodeView } from './monaco/code-view';
import { isOutside, type Project } from './project';
import './code-pane.css';

/** The only commands that a key runs from the editor, and then only a key that types nothing. */
const FROM_THE_EDITOR = [
  'view.nextRegion',
  'view.previousRegion',
  'view.palette',
  'view.studio',
  'view.plugins',
  'studio.new',
];

async function loadView(): Promise<typeof CodeView> {
  // Monaco reads its words as it loads.
  if (language === 'zh-CN') await import('monaco-editor/nls/lang/zh-cn');
  return (await import('./monaco/code-view')).CodeView;
}

export function CodePane({ project, plugin }: { project: Project; plugin: PluginSummary }): ReactNode {
  const { commands, notices, replica, workspace } = useApp();
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<CodeView>();
  const [failure, setFailure] = useState('');
  const wanted = useCell(workspace.studio.wanted);
  const { active, listing } = project;

  useEffect(() => {
    let made: CodeView | undefined;
    let gone = false;
    const onError = (error: unknown): void => void notices.show('error', messageOf(error));
    loadView()
      .then((View) => {
        if (gone || !element.current) return;
        made = new View(element.current, project, plugin.builtIn, onError);
        setView(made);
      })
      .catch((error: unknown) => setFailure(messageOf(error)));
    return () => {
      gone = true;
      made?.dispose();
    };
  }, [project, plugin.builtIn, notices]);

  const imports = JSON.stringify([
    ...['package.json', 'package-lock.json'].map((path) => project.onDisk(path)?.hash),
    ...plugin.buildsOn.map((id) => replica.plugins.value.find((one) => one.id === id)?.running?.main),
  ]);
  const listed = listing !== undefined;
  useEffect(() => {
    if (!listed) return;
    view?.loadTypes().then(
      (truncated) =>
        truncated &&
        notices.show('notice', t('Its packages have more types than the studio loads; some are left out.')),
      (error: unknown) => notices.show('error', messageOf(error)),
    );
  }, [view, listed, imports, notices]);

  useEffect(() => {
    if (listing) view?.models.mark(plugin.problems);
  }, [view, listing, plugin.problems]);

  useEffect(() => {
    if (!wanted) return;
    // Until the editor is there, this keeps what is typed from the show.
    element.current?.focus();
    if (!view || !listed) return;
    view.focus(wanted.place);
    workspace.studio.wanted.set(null);
  }, [view, listed, wanted, workspace]);

  const notice = (): string | undefined => {
    if (failure) return translate(failure);
    if (!view || !listing) return t('Loading the editor…');
    if (!active) return t('Choose a file to open it.');
    const isText = isOutside(active) || project.textOf(active) !== undefined;
    return isText ? undefined : t('{0} is too large for the studio, or isn’t UTF-8 text.', active);
  };
  return (
    <div className="studio-code">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the editor inside */}
      <div
        ref={element}
        className="studio-text"
        tabIndex={-1}
        // A click elsewhere while the editor loads takes back the wish to type in it.
        onBlur={({ target, currentTarget }) => target === currentTarget && workspace.studio.wanted.set(null)}
        onKeyDown={(event) => {
          // Esc too stays here: it is pressed from habit, and the next R would start a recording.
          event.stopPropagation();
          const names = namesOfEvent(event.nativeEvent, commands.mac);
          const id = /^(Ctrl\+|(Shift\+)?F\d)/.test(names[0] ?? '') && commands.boundTo(names)?.id;
          if (!id || !FROM_THE_EDITOR.includes(id)) return;
          event.preventDefault();
          void commands.run(id);
        }}
      />
      {notice() && <p className="hint">{notice()}</p>}
    </div>
  );
}
