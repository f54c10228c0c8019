import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useApp } from '../../app';
import { t, translate } from '../../language/t';
import { useCell } from '../../replica/signal';
import { clamp, timeText } from '../drag/drag';
import type { Entry, OpenMenu } from './entry';
import './menu.css';

const MARGIN = 4;

function Item({ entry: { command, args, label, checked, seek } }: { entry: Entry }): ReactNode {
  const { commands, workspace } = useApp();
  const key = commands.keyFor(command, args) ?? commands.keyFor(command);
  const choose = async (): Promise<void> => {
    workspace.timeline.menu.set(null);
    if (seek === undefined || (await commands.run('transport.seek', { to: timeText(seek) })))
      await commands.run(command, args);
  };
  const role =
    checked === undefined ? { role: 'menuitem' } : { role: 'menuitemcheckbox', 'aria-checked': checked };
  return (
    <button
      type="button"
      {...role}
      tabIndex={-1}
      onClick={choose}
      onPointerMove={(event) => event.currentTarget.focus()}
    >
      <span>{label ?? translate(commands.find(command)?.title ?? command)}</span>
      {key && <kbd>{key}</kbd>}
    </button>
  );
}

function Popup({ menu: { x, y, groups }, close }: { menu: OpenMenu; close(): void }): ReactNode {
  const popup = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement);
  useLayoutEffect(() => {
    const element = popup.current;
    if (!element) return;
    element.style.left = `${clamp(x, MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
    element.style.top = `${clamp(y, MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
    element.querySelector('button')?.focus();
  }, [x, y]);

  // Other keys go on to the show, so that a menu never holds up a cut.
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const items = [...event.currentTarget.querySelectorAll('button')];
    const now = items.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (now + 1) % items.length, ArrowUp: Math.max(0, now) - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (event.key === 'Escape' && opener.current instanceof HTMLElement) opener.current.focus();
    if (to !== undefined) items.at(to)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') items[now]?.click();
    else if (!['Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) close();
    if (to !== undefined || ['Enter', ' ', 'Escape', 'Tab'].includes(event.key)) event.preventDefault();
  };
  return (
    <div
      ref={popup}
      className="timeline-menu"
      role="menu"
      tabIndex={-1}
      aria-label={t('Timeline menu')}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={({ currentTarget, relatedTarget }) => !currentTarget.contains(relatedTarget) && close()}
    >
      {groups.map(({ title, entries }) => (
        <section key={entries[0]?.command}>
          {title && <h3>{title}</h3>}
          {entries.map((entry) => (
            <Item key={entry.command + entry.label} entry={entry} />
          ))}
        </section>
      ))}
    </div>
  );
}

/** The timeline's open menu, if it has one. It lies over the whole window, which the timeline itself can't. */
export function Menu(): ReactNode {
  const { menu } = useApp().workspace.timeline;
  const open = useCell(menu);
  return open && createPortal(<Popup menu={open} close={() => menu.set(null)} />, document.body);
}
