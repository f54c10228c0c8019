import { type KeyboardEvent, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useApp } from '../../app';
import { Icon } from '../../controls/icon';
import { t, translate } from '../../language/t';
import { useCell } from '../../replica/signal';
import { runAndChoose } from '../choose-added';
import { clamp, timeText } from '../drag/drag';
import type { Entry, EntryGroup, OpenMenu } from './entry';
import './menu.css';

const MARGIN = 4;

function Item({ entry, menu }: { entry: Entry; menu: OpenMenu }): ReactNode {
  const app = useApp();
  const { commands, workspace } = app;
  const { detail, checked, color } = entry;
  const action = 'command' in entry ? entry : undefined;
  const label =
    entry.label ?? translate(commands.find(action?.command ?? '')?.title ?? action?.command ?? '');
  // An entry that says what to add, or what to set, is not what the command's bare key does.
  const bare = !action?.args || (!(action.adds && entry.label) && checked === undefined);
  const key =
    action && (commands.keyFor(action.command, action.args) ?? (bare && commands.keyFor(action.command)));
  const choose = async ({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> => {
    // The entry is about to go, and the menu would close if the focus went with it.
    if (!action) currentTarget.closest<HTMLElement>('[role="menu"]')?.focus();
    workspace.timeline.menu.set('groups' in entry ? { ...menu, groups: entry.groups, parent: menu } : null);
    if (!action) return;
    const { command, args, seek, adds } = action;
    if (seek !== undefined && !(await commands.run('transport.seek', { to: timeText(seek) }))) return;
    await (adds ? runAndChoose(app, command, args) : commands.run(command, args));
  };
  const role =
    checked === undefined ? { role: 'menuitem' } : { role: 'menuitemcheckbox', 'aria-checked': checked };
  return (
    <button
      type="button"
      {...role}
      title={label}
      aria-haspopup={action ? undefined : 'menu'}
      tabIndex={-1}
      onClick={choose}
      onPointerMove={(event) => event.currentTarget.focus()}
    >
      {'color' in entry && <i className="swatch" style={{ background: color }} />}
      <span>{label}</span>
      {detail && <small>{detail}</small>}
      {key && <kbd>{key}</kbd>}
      {!action && <Icon name="closed" />}
    </button>
  );
}

/** The groups that have entries, column by column. */
function columnsOf(groups: readonly EntryGroup[]): EntryGroup[][] {
  const columns: EntryGroup[][] = [];
  for (const group of groups.filter(({ entries }) => entries.length > 0)) {
    if (group.column || columns.length === 0) columns.push([]);
    columns.at(-1)?.push(group);
  }
  return columns;
}

function Popup({ menu, show }: { menu: OpenMenu; show(menu: OpenMenu | null): void }): ReactNode {
  const close = (): void => show(null);
  const popup = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement);
  useLayoutEffect(() => {
    const element = popup.current;
    if (!element) return;
    const { x, y } = menu;
    element.style.left = `${clamp(x, MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
    element.style.top = `${clamp(y, MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
    element.querySelector('button')?.focus();
  }, [menu]);

  // Other keys go on to the show, so that a menu never holds up a cut.
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const items = [...event.currentTarget.querySelectorAll('button')];
    const now = items.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (now + 1) % items.length, ArrowUp: Math.max(0, now) - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
      event.preventDefault();
      const column = items[now]?.closest('.column');
      const beside = event.key === 'ArrowLeft' ? column?.previousElementSibling : column?.nextElementSibling;
      if (event.key === 'ArrowRight' && items[now]?.ariaHasPopup) items[now].click();
      else if (beside) beside.querySelector('button')?.focus();
      else if (event.key === 'ArrowLeft' && menu.parent) show(menu.parent);
      return;
    }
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
      {columnsOf(menu.groups).map((groups, column) => (
        <div key={column} className="column">
          {groups.map(({ title, entries, swatches }, place) => (
            <section key={place} className={swatches ? 'swatches' : undefined}>
              {title && <h3>{title}</h3>}
              {entries.map((entry, i) => (
                <Item key={i} entry={entry} menu={menu} />
              ))}
            </section>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The timeline's open menu, if it has one. It lies over the whole window, which the timeline itself can't. */
export function Menu(): ReactNode {
  const { menu } = useApp().workspace.timeline;
  const open = useCell(menu);
  return open && createPortal(<Popup menu={open} show={(next) => menu.set(next)} />, document.body);
}
