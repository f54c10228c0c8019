import { Refusal, sectionIndex, type TimeRange, ticks } from '@sequoia/sdk';
import { markedRange, playingTracks } from '@sequoia/sdk/internal';
import { flushSync } from 'react-dom';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { focusInspector } from '../inspector/inspector-commands';
import { t } from '../language/t';
import { runAndChoose } from './choose-added';
import { chosenBindings } from './chosen-bindings';
import { currentRows } from './current-rows';
import { clamp, timeText } from './drag/drag';
import type { SnapKind } from './drag/snap';
import { addMenu } from './menu/add-menu';
import { rowMenu } from './menu/row-menu';
import { rulerMenu, sectionMenu } from './menu/time-menus';
import { currentPlace, selectCommands } from './select-commands';

function selectedRange({ engine, workspace }: App): TimeRange | undefined {
  let [start, end] = [Infinity, -Infinity];
  for (const track of engine.composer.song.bindings.flatMap(playingTracks)) {
    for (const one of sectionIndex(track).sections)
      if (workspace.selection.value.has(one.id))
        [start, end] = [Math.min(start, one.start), Math.max(end, one.end)];
  }
  return start < end ? { start: ticks(start), end: ticks(end) } : undefined;
}

/** What a right click would offer on the selection, on the chosen heading, or else on the ruler at the playhead. */
function openMenu(app: App): void {
  const { workspace, engine } = app;
  const { row, section } = currentPlace(app);
  const chosen = workspace.inspected.value;
  const heading = chosen && (currentRows(app).find(({ key }) => key === chosen.group) ?? row);
  const groups = section ? sectionMenu(app) : heading ? rowMenu(app, heading) : rulerMenu();
  const {
    left = 0,
    top = 0,
    width = 0,
  } = document.querySelector('.timeline .lanes')?.getBoundingClientRect() ?? {};
  const x = heading ? 0 : clamp(workspace.viewport.xOf(section?.end ?? engine.position), 0, width);
  workspace.timeline.menu.set({ x: left + x, y: top, groups });
}

export function timelineCommands(app: App): Record<string, ViewCommand> {
  const { workspace, engine, replica, commands } = app;
  const { snapping, snapKinds, following } = workspace.timeline;
  const snapTo = (kind: SnapKind, title: string): ViewCommand => ({
    title,
    run() {
      snapKinds.set({ ...snapKinds.value, [kind]: !snapKinds.value[kind] });
      if (snapKinds.value[kind]) snapping.set(true);
    },
  });
  return {
    ...selectCommands(app),
    'snap.toggle': {
      title: 'Snap on or off',
      keys: [{ key: 'S' }],
      run: () => snapping.set(!snapping.value),
    },
    'snap.frame': snapTo('frame', 'Snap to frames'),
    'snap.beat': snapTo('beat', 'Snap to beats'),
    'snap.marker': snapTo('marker', 'Snap to markers, in and out'),
    'snap.edge': snapTo('edge', 'Snap to edges'),
    'snap.playhead': snapTo('playhead', 'Snap to the playhead'),
    'view.follow': {
      title: 'Follow the playhead',
      keys: [{ key: 'Alt+F' }],
      run() {
        following.set(!following.value);
        if (following.value) workspace.viewport.reveal(engine.position);
      },
    },
    'view.zoomSelection': {
      title: 'Zoom to the selection, or in to out',
      keys: [{ key: 'Shift+Z' }],
      run() {
        const state = replica.state.value;
        const range = state && (selectedRange(app) ?? markedRange(state.live, engine.composer.song));
        if (!range) throw new Refusal(t('Select something, or mark in and out, to zoom to'));
        workspace.viewport.frame(range);
      },
    },
    'range.selection': {
      title: 'Mark in and out around the selection',
      keys: [{ key: 'Shift+X' }],
      async run() {
        const range = selectedRange(app);
        if (!range) throw new Refusal(t('Nothing is selected; A selects the shot at the playhead'));
        if (await commands.run('range.in', { at: timeText(range.start) }))
          await commands.run('range.out', { at: timeText(range.end) });
      },
    },
    'timeline.add': {
      title: 'Add an object or a track…',
      keys: [{ key: 'Alt+P' }],
      applies: () => engine.ready.value && workspace.timelineShown.value,
      run() {
        const { left = 0, bottom = 0 } =
          document.querySelector('.timeline-tools')?.getBoundingClientRect() ?? {};
        workspace.timeline.menu.set({ x: left + 4, y: bottom, groups: addMenu(app) });
      },
    },
    'track.inspect': {
      title: 'All the track’s settings',
      run({ track = currentPlace(app).row?.track?.id }: { track?: string }) {
        if (!track) throw new Refusal(t('This song has no tracks'));
        flushSync(() => workspace.inspected.set({ track }));
        focusInspector();
      },
    },
    'group.chosen': {
      title: 'Group the chosen rows',
      keys: [{ key: 'Alt+G' }],
      run() {
        const binding = chosenBindings(app).map(({ id }) => id);
        return runAndChoose(app, 'group.add', binding.length > 0 ? { binding } : {});
      },
    },
    'group.fold': {
      title: 'Fold or unfold the chosen group, or all',
      keys: [{ key: 'Alt+Z' }],
      run() {
        const { folded, inspected } = workspace;
        const chosen = [inspected.value?.group, ...chosenBindings(app).map(({ group }) => group)];
        const all = currentRows(app).filter(({ members }) => members);
        const meant = all.filter(({ key }) => chosen.includes(key));
        const rows = meant.length > 0 ? meant : all;
        if (rows.length === 0) throw new Refusal(t('This song has no groups'));
        const fold = rows.some(({ kind }) => kind === 'group');
        folded.set({ ...folded.value, ...Object.fromEntries(rows.map(({ key }) => [key, fold])) });
      },
    },
    'view.timelineMenu': {
      title: 'Open the timeline’s menu',
      keys: [{ key: 'Shift+F10' }, { key: 'ContextMenu' }],
      applies: () => engine.ready.value && workspace.timelineShown.value,
      run: () => openMenu(app),
    },
  };
}
