import type { PluginSummary } from '@sequoia/sdk/internal';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { Icon } from '../controls/icon';
import { InlineEditor } from '../controls/inline-editor';
import { MenuButton } from '../controls/menu-button';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import type { Project } from './project';
import { useAttempt } from './use-attempt';
import './file-tree.css';

interface Entry {
  path: string;
  name: string;
  depth: number;
  folder: boolean;
}

/** Folders first, each followed by what it holds unless it is folded. */
function entriesOf(
  paths: readonly string[],
  isOpen: (entry: Entry) => boolean,
  parent = '',
  depth = 0,
): Entry[] {
  const within = paths.filter((path) => path.startsWith(parent));
  const names = new Set(within.map((path) => path.slice(parent.length).replace(/\/.*/, '')));
  return [...names]
    .map((name) => ({ path: parent + name, name, depth, folder: !within.includes(parent + name) }))
    .sort((a, b) => Number(b.folder) - Number(a.folder) || a.name.localeCompare(b.name))
    .flatMap((entry) =>
      entry.folder && isOpen(entry)
        ? [entry, ...entriesOf(within, isOpen, `${entry.path}/`, depth + 1)]
        : entry,
    );
}

const asPath = (typed: string): string => typed.trim().replaceAll('\\', '/');

export function FileTree({ project, plugin }: { project: Project; plugin: PluginSummary }): ReactNode {
  const { studio } = useApp().workspace;
  const attempt = useAttempt();
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [creating, setCreating] = useState(false);
  const [renaming, setRenaming] = useState<string>();
  const faulty = [...plugin.problems, ...useCell(project.typeErrors)].map(({ file }) => file);
  const { active, unsaved } = project;
  const toEditor = (): void => studio.wanted.set({});

  const isOpen = ({ path, depth }: Entry): boolean =>
    opened.get(path) ?? (depth === 0 || project.tabs.some((tab) => tab.startsWith(`${path}/`)));
  const choose = (entry: Entry): void => {
    if (entry.folder) setOpened(new Map(opened).set(entry.path, !isOpen(entry)));
    else {
      project.show(entry.path);
      toEditor();
    }
  };
  const remove = (path: string): void => attempt(project.remove(path));
  const isChangeable = (path: string): boolean => !plugin.builtIn && path !== 'package.json';
  const onKey = (event: KeyboardEvent, path: string): void => {
    if (path === renaming || (event.key !== 'F2' && event.key !== 'Delete')) return;
    // Either way, they are not meant for the timeline.
    event.preventDefault();
    if (!isChangeable(path)) return;
    if (event.key === 'F2') setRenaming(path);
    else if (!event.repeat) remove(path);
  };
  const row = (entry: Entry): ReactNode => {
    const { path, name, depth, folder } = entry;
    return (
      <>
        <button
          type="button"
          className={`row ${faulty.includes(path) ? 'warning' : ''}`}
          style={{ paddingLeft: (folder ? 2 : 8) + depth * 12 }}
          title={path}
          aria-pressed={folder ? undefined : path === active}
          aria-expanded={folder ? isOpen(entry) : undefined}
          onClick={() => choose(entry)}
        >
          {folder && <Icon name={isOpen(entry) ? 'open' : 'closed'} />}
          <span>{name}</span>
          {unsaved.includes(path) && <small>●</small>}
        </button>
        {isChangeable(path) && (
          <MenuButton
            title={t('Rename or delete {0}', path)}
            className="quiet"
            items={() => [
              { label: t('Rename or move'), shortcut: 'F2', choose: () => setRenaming(path) },
              { label: t('Delete, keeping a backup'), shortcut: 'Delete', choose: () => remove(path) },
            ]}
          >
            <Icon name="more" />
          </MenuButton>
        )}
      </>
    );
  };

  return (
    <nav className="studio-files" aria-label={t('Files')}>
      <header>
        <h3>{t('Files')}</h3>
        {!plugin.builtIn && (
          <button
            type="button"
            className="quiet"
            title={t('New file')}
            aria-label={t('New file')}
            onClick={() => setCreating(true)}
          >
            +
          </button>
        )}
      </header>
      <ul className="scrolls">
        {creating && (
          <li>
            <InlineEditor
              label={t('Path of the new file')}
              value=""
              onEnd={(typed, key) => {
                setCreating(false);
                if (key) toEditor();
                if (typed) attempt(project.create(asPath(typed)).then(() => key && toEditor()));
              }}
            />
          </li>
        )}
        {entriesOf(project.paths, isOpen).map((entry) => (
          <li key={entry.path} onKeyDown={(event) => onKey(event, entry.path)}>
            {entry.path === renaming ? (
              <InlineEditor
                label={t('New path of {0}', entry.path)}
                value={entry.path}
                onEnd={(typed, key) => {
                  setRenaming(undefined);
                  if (key) toEditor();
                  if (typed) attempt(project.rename(entry.path, asPath(typed)));
                }}
              />
            ) : (
              row(entry)
            )}
          </li>
        ))}
      </ul>
      {project.listing?.truncated && <p className="hint">{t('It has more files than the studio shows.')}</p>}
    </nav>
  );
}
