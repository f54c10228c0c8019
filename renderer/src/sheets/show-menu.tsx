import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';

const GROUPS = [
  ['file.new', 'file.open', 'show.save', 'file.saveAs', 'file.addMedia'],
  ['edit.undo', 'edit.redo'],
  [
    'view.timeline',
    'view.program',
    'view.programFullScreen',
    'view.palette',
    'view.plugins',
    'view.log',
    'view.welcome',
  ],
];

export function RecentShows(): ReactNode {
  const status = useStatus();
  const others = status?.recent.filter((path) => path !== status.path).slice(0, 5) ?? [];
  if (others.length === 0) return null;
  return (
    <section aria-label="Recent shows">
      <h3>Recent</h3>
      {others.map((path) => (
        <CommandButton key={path} command="show.open" args={{ path }} className="row" title={path}>
          <span>{path.split(/[\\/]/).at(-1)}</span>
        </CommandButton>
      ))}
    </section>
  );
}

/** What the desktop's native menus offer, for a browser too. */
export function ShowMenu(): ReactNode {
  const { commands, workspace } = useApp();
  const status = useStatus();
  const steps: Record<string, string | null | undefined> = {
    'edit.undo': status?.undo,
    'edit.redo': status?.redo,
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: Esc closes it too
    <div
      className="menu-ground"
      onClick={() => workspace.sheet.value === 'menu' && workspace.sheet.set(null)}
    >
      <nav className="sheet show-menu" aria-label="Show menu">
        {GROUPS.map((ids) => (
          <section key={ids[0]}>
            {ids.map((id) => (
              <CommandButton key={id} command={id} className="row" disabled={steps[id] === null}>
                <span>
                  {commands.find(id)?.title}
                  {steps[id] && `: ${steps[id]}`}
                </span>
              </CommandButton>
            ))}
          </section>
        ))}
        <RecentShows />
      </nav>
    </div>
  );
}
