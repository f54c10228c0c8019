import { Refusal, type Section, sectionIndex, snapToFrame, type Track } from '@sequoia/sdk';
import { markedRange } from '@sequoia/sdk/internal';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { t } from '../language/t';
import { currentRows } from './current-rows';
import { timeText } from './drag/drag';
import type { Row } from './rows';
import { endsOf, extendTo, selectOnly } from './selection';

const trackRows = (app: App): Row[] => currentRows(app).filter(({ kind }) => kind === 'track');

/** Where the keys are: at the head of the selection, on the chosen heading, or else on the cuts. */
export function currentPlace(app: App): { row?: Row; section?: Section } {
  const rows = trackRows(app);
  const head = endsOf(app.workspace)?.head ?? '';
  const { object, track } = app.workspace.inspected.value ?? {};
  const row =
    rows.find((one) => one.track?.sections[head]) ??
    rows.find((one) => (track ? one.track?.id === track : object && one.binding?.object === object)) ??
    rows.find((one) => one.cuts) ??
    rows[0];
  return { row, section: row?.track?.sections[head] };
}

export function selectCommands(app: App): Record<string, ViewCommand> {
  const { workspace, engine, replica, commands } = app;
  const { selection, viewport, timeline } = workspace;
  const playhead = (): number => Math.min(Math.max(0, engine.position), engine.composer.song.length - 1);
  const bringUp = ({ top, height }: Row): void => timeline.wantedRow.set({ top, height });

  function place(): { row: Row; track: Track; section?: Section } {
    const { row, section } = currentPlace(app);
    if (!row?.track || row.empty) throw new Refusal(t('That track has no sections to select'));
    bringUp(row);
    return { row, track: row.track, section };
  }

  function along(by: 1 | -1, extend: boolean): void {
    const { track, section } = place();
    const index = sectionIndex(track);
    const here = section ?? index.at(playhead());
    const from = here ? index.sections.indexOf(here) : index.lastStarted(playhead()) + (by < 0 ? 1 : 0);
    const next = index.sections[from + by] ?? here;
    if (!next) throw new Refusal(t('There is no section that way'));
    if (extend && here && !section) selectOnly(workspace, here.id);
    if (extend) extendTo(workspace, track, next);
    else selectOnly(workspace, next.id);
    viewport.bringIn(next);
    const stopped = !replica.state.value?.anchor.speed && replica.status.value?.recording == null;
    if (!extend && stopped) void commands.run('transport.seek', { to: timeText(next.start) });
  }

  function across(by: 1 | -1): void {
    const rows = trackRows(app);
    const { row: from, section } = currentPlace(app);
    const row = from && (rows[rows.indexOf(from) + by] ?? from);
    if (!row) throw new Refusal(t('This song has no tracks'));
    const away = section && (playhead() < section.start || playhead() >= section.end);
    const time = away ? section.start : playhead();
    const index = row.track && sectionIndex(row.track);
    const next = index && (index.at(time) ?? index.sections[Math.max(0, index.lastStarted(time))]);
    bringUp(row);
    if (!next) workspace.inspected.set({ object: row.binding?.object ?? undefined, track: row.track?.id });
    else {
      selectOnly(workspace, next.id);
      if (next.end < viewport.start || next.start > viewport.end) viewport.bringIn(next);
    }
  }

  const moving = (title: string, key: string, run: () => void): ViewCommand => ({
    title,
    keys: [{ key, repeats: true }],
    run,
  });

  return {
    'select.atPlayhead': {
      title: 'Select at the playhead',
      keys: [{ key: 'A' }],
      run() {
        const section = sectionIndex(place().track).at(playhead());
        if (!section) throw new Refusal(t('That track has nothing at the playhead'));
        selectOnly(workspace, section.id);
      },
    },
    'select.none': {
      title: 'Select nothing',
      keys: [{ key: 'Shift+A' }],
      run() {
        selection.set(new Set());
        workspace.inspected.set(null);
      },
    },
    'select.track': {
      title: 'Select the whole track, or in to out',
      keys: [{ key: 'Ctrl+A' }],
      run() {
        const { song } = engine.composer;
        const index = sectionIndex(place().track);
        const marked = replica.state.value && markedRange(replica.state.value.live, song);
        // The marks are on frames, and a section that ends on the beat beside one isn't meant.
        const within = ({ start, end }: Section): boolean =>
          !marked ||
          (snapToFrame(end, song.rate) > marked.start && snapToFrame(start, song.rate) < marked.end);
        selection.set(new Set(index.sections.filter(within).map(({ id }) => id)));
      },
    },
    'select.heading': {
      title: 'Select the track and its object',
      keys: [{ key: 'Ctrl+Shift+ArrowUp' }],
      run() {
        const { row } = currentPlace(app);
        if (!row) throw new Refusal(t('This song has no tracks'));
        workspace.inspected.set({ object: row.binding?.object ?? undefined, track: row.track?.id });
        bringUp(row);
      },
    },
    'select.previous': moving('Select the previous section', 'Ctrl+ArrowLeft', () => along(-1, false)),
    'select.next': moving('Select the next section', 'Ctrl+ArrowRight', () => along(1, false)),
    'select.extendBack': moving('Extend the selection back', 'Ctrl+Shift+ArrowLeft', () => along(-1, true)),
    'select.extendOn': moving('Extend the selection forward', 'Ctrl+Shift+ArrowRight', () => along(1, true)),
    'select.above': moving('Select on the track above', 'Ctrl+ArrowUp', () => across(-1)),
    'select.below': moving('Select on the track below', 'Ctrl+ArrowDown', () => across(1)),
  };
}
