// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: rows are placed by hand, and the grid keeps the focus

import { type Id, type Section, sectionIndex } from '@sequoia/sdk';
import { messageOf, type Warning } from '@sequoia/sdk/internal';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useApp, useWorld } from '../app';
import { InlineEditor } from '../controls/inline-editor';
import { type PopupItem, PopupList } from '../controls/popup-list';
import { shotAtPlayhead } from '../inspector/shot-at-playhead';
import { t, translate } from '../language/t';
import { feedOf } from '../monitors/feeds';
import { useCell } from '../replica/signal';
import { timeText } from '../timeline/drag/drag';
import {
  COLUMNS,
  type Column,
  cameraItems,
  cellsOf,
  columnTitles,
  commitText,
  type Listed,
  targetItems,
} from './columns';
import { CURSOR_ID, ShotRow } from './shot-row';
import { ROW_HEIGHT, useVisibleRows } from './visible-rows';

/** After the user has moved about the list, it doesn't follow the playhead for this long. */
const LEAVE_ALONE_MS = 3000;
const COMING_SHOTS = 2;

/** A cell that is being changed: by choosing one of `items`, or without them by typing. */
interface Editing {
  shot: Id;
  column: Column;
  items?: PopupItem[];
}

export function ShotGrid({ listed, warnings }: { listed: Listed; warnings: readonly Warning[] }): ReactNode {
  const app = useApp();
  const { workspace, commands, replica, notices } = app;
  const shots = sectionIndex(listed.track).sections;
  const places = useMemo(() => new Map(shots.map(({ id }, i) => [id, i])), [shots]);
  const placeOf = (id: Id | undefined): number => places.get(id ?? '') ?? -1;
  const selection = useCell(workspace.selection);
  const selected = [...selection].filter((id) => places.has(id));
  const [atPlayhead, onProgram] = useWorld((world) => [
    shotAtPlayhead(world),
    feedOf(world, 'program')?.cut?.id,
  ]);
  const grid = useRef<HTMLDivElement>(null);
  const touched = useRef(-Infinity);
  const { first, end, page, reveal } = useVisibleRows(grid);
  const [column, setColumn] = useState<Column>('camera');
  /** The two ends of a run of rows that was selected here. */
  const [run, setRun] = useState<{ from: Id; to: Id }>();
  const [wanted, setEditing] = useState<Editing>();
  const editing = wanted && places.has(wanted.shot) ? wanted : undefined;
  const ownRun = run && selection.has(run.to) && places.has(run.to) ? run : undefined;
  const row = Math.max(0, placeOf(editing?.shot ?? ownRun?.to ?? selected.at(-1) ?? atPlayhead));
  const shot = shots[row];
  const titles = columnTitles();

  const playing = placeOf(atPlayhead);
  const busy = editing !== undefined;
  // Only a new shot scrolls the list, and the end of an edit does not.
  useEffect(() => {
    if (!busy && performance.now() - touched.current > LEAVE_ALONE_MS) reveal(playing, COMING_SHOTS);
  }, [playing, reveal]);
  const lastSelected = selected.length > 0 ? row : -1;
  useEffect(() => reveal(lastSelected), [lastSelected, reveal]);

  /** While the song is stopped, the monitors go to the shot too. */
  const select = (place: number, extend: boolean): void => {
    const at = Math.max(0, Math.min(shots.length - 1, place));
    const to = shots[at];
    if (!to || !shot) return;
    const from = extend ? (ownRun && places.has(ownRun.from) ? ownRun.from : shot.id) : to.id;
    const ids = shots.slice(Math.min(at, placeOf(from)), Math.max(at, placeOf(from)) + 1).map(({ id }) => id);
    setRun({ from, to: to.id });
    workspace.selection.set(new Set(ids));
    reveal(at);
    const parked = !replica.state.value?.anchor.speed && replica.status.value?.recording == null;
    if (parked && !extend && to.id !== atPlayhead)
      void commands.run('transport.seek', { to: timeText(to.start) });
  };

  const edit = async (one: Section, where: Column): Promise<void> => {
    reveal(placeOf(one.id));
    if (where !== 'camera' && where !== 'target') return setEditing({ shot: one.id, column: where });
    const sections = selection.has(one.id) ? selected : [one.id];
    // The list opens before the host has answered, so that what is typed ahead doesn't reach the show.
    const waiting: Editing = { shot: one.id, column: where, items: [] };
    setEditing(waiting);
    let items: PopupItem[] | undefined;
    try {
      items =
        where === 'camera'
          ? cameraItems(app, listed, one, sections)
          : await targetItems(app, listed, sections);
      if (!items) notices.show('refusal', t('This camera rig offers no choice here'));
    } catch (error) {
      notices.show('refusal', translate(messageOf(error)));
    }
    setEditing((now) => (now === waiting ? items && { ...waiting, items } : now));
  };

  const stepColumn = (by: number): void => setColumn(COLUMNS[COLUMNS.indexOf(column) + by] ?? column);

  const onKeyDown = (event: KeyboardEvent): void => {
    // During a pass every key is for cutting.
    if (
      event.target !== grid.current ||
      listed.take.recording ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const { key, shiftKey } = event;
    const rows: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -row,
      End: shots.length,
    };
    const by = rows[key];
    if (by !== undefined) select(row + by, shiftKey);
    else if (shiftKey) return;
    else if (key === 'ArrowLeft' || key === 'ArrowRight') stepColumn(key === 'ArrowLeft' ? -1 : 1);
    else if ((key === 'Enter' || key === 'F2') && shot) void edit(shot, column);
    else if (key === 'Escape') grid.current?.blur();
    else return;
    touched.current = performance.now();
    event.preventDefault();
  };

  const onPress = (one: Section, where: Column, event: MouseEvent): void => {
    // The browser would give the focus back to the grid after an editor had taken it.
    event.preventDefault();
    grid.current?.focus({ preventScroll: true });
    touched.current = performance.now();
    setColumn(where);
    if (event.ctrlKey || event.metaKey) {
      const toggled = new Set(selection);
      if (!toggled.delete(one.id)) toggled.add(one.id);
      setRun({ from: one.id, to: one.id });
      workspace.selection.set(toggled);
    } else if (event.detail === 2 && !event.shiftKey) void edit(one, where);
    else select(placeOf(one.id), event.shiftKey);
  };

  const editor = (one: Section, { column: where, items }: Editing): ReactNode => {
    const close = (byKey: boolean): void => {
      setEditing(undefined);
      if (byKey) grid.current?.focus({ preventScroll: true });
    };
    if (items) return <PopupList label={titles[where]} items={items} searchable onClose={close} />;
    return (
      <InlineEditor
        label={titles[where]}
        value={cellsOf(listed, one)[where]}
        onEnd={(text, key) => {
          if (text !== undefined) commitText(app, where, one, text);
          close(key !== undefined);
          if (key === 'Tab' || key === 'Shift+Tab') stepColumn(key === 'Tab' ? 1 : -1);
        }}
      />
    );
  };

  // The cursor's row stays when it is scrolled away, so that what is being typed there isn't lost.
  const shown = shots.slice(first, end);
  if (shot && row < first) shown.unshift(shot);
  if (shot && row >= end) shown.push(shot);
  return (
    <div
      ref={grid}
      role="grid"
      tabIndex={0}
      aria-label={t('Shots')}
      aria-rowcount={shots.length + 1}
      aria-multiselectable="true"
      aria-activedescendant={CURSOR_ID}
      onKeyDown={onKeyDown}
      onFocus={(event) =>
        event.target === grid.current && event.target.matches(':focus-visible') && reveal(row)
      }
      onWheel={() => {
        touched.current = performance.now();
      }}
    >
      <div role="rowgroup" style={{ height: (shots.length + 1) * ROW_HEIGHT }}>
        <div role="row" aria-rowindex={1} className="headings">
          {COLUMNS.map((one) => (
            <div key={one} role="columnheader" data-column={one}>
              <span>{titles[one]}</span>
            </div>
          ))}
        </div>
        {shown.map((one) => (
          <ShotRow
            key={one.id}
            listed={listed}
            shot={one}
            place={placeOf(one.id)}
            selected={selection.has(one.id)}
            onProgram={one.id === onProgram}
            warnings={warnings.filter(({ section }) => section === one.id)}
            cursor={one === shot ? (editing?.column ?? column) : undefined}
            editor={one === shot && editing && editor(one, editing)}
            onPress={(where, event) => onPress(one, where, event)}
          />
        ))}
      </div>
    </div>
  );
}
