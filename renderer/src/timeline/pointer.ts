import type { App } from '../app';
import { t } from '../language/t';
import { runAndChoose } from './choose-added';
import { timeText } from './drag/drag';
import { followDrag, type Gesture } from './drag/follow-drag';
import { Gestures } from './drag/gestures';
import { tracksFor } from './menu/add-menu';
import { rowMenu } from './menu/row-menu';
import { laneMenu, rulerMenu, sectionMenu } from './menu/time-menus';
import { selectOnly } from './selection';
import type { TimelineCanvas } from './timeline-canvas';

/** Dragging, clicking, menus, scrolling and zooming with the mouse. */
export function listenToPointer(app: App, timeline: TimelineCanvas): void {
  const { commands, workspace } = app;
  const { viewport, selection } = workspace;
  const { ruler, lanes, scroller } = timeline.elements;
  const gestures = new Gestures(app, timeline);

  for (const element of [ruler, lanes]) {
    const gestureAt = (event: MouseEvent): Gesture =>
      element === ruler ? gestures.onRuler(event) : gestures.onLanes(event);
    element.onpointermove = (event) => {
      if (timeline.dragging) return;
      const { cursor, title = '', hovered } = gestureAt(event);
      element.style.cursor = cursor;
      if (element === lanes) lanes.title = title;
      timeline.hover(hovered);
    };
    element.onpointerleave = () => timeline.hover(undefined);
    element.onpointerdown = (event) => {
      // On a Mac, Control and a click is a right click.
      if (event.button !== 0 || timeline.dragging || (commands.mac && event.ctrlKey)) return;
      followDrag(app, timeline, element, event, gestureAt(event));
    };
    element.onwheel = (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      if (event.shiftKey || Math.abs(across) > Math.abs(down)) {
        viewport.scrollTo(viewport.start + (across || down) * viewport.scale);
      } else if (event.ctrlKey || event.metaKey || element === ruler) {
        // A pinch on a trackpad comes as small steps with Ctrl, a wheel as large ones.
        viewport.zoom(Math.exp(-Math.max(-30, Math.min(30, down)) / 100), viewport.timeAt(event.offsetX));
      } else scroller.scrollTop += down;
    };
  }

  ruler.ondblclick = (event) => {
    const hit = gestures.markerAt(event);
    if (hit) void commands.run('marker.update', { marker: hit.marker.id });
  };
  lanes.ondblclick = (event) => {
    const { point, row, section } = gestures.laneAt(event);
    if (row?.kind === 'summary' && row.fold)
      workspace.folded.set({ ...workspace.folded.value, [row.fold.id]: false });
    else if (row?.kind === 'track' && row.track && !section)
      void runAndChoose(app, 'section.add', {
        track: row.track.id,
        at: timeText(gestures.placeAt(point.time)),
      });
    else if (row?.kind === 'track' && row.binding && !row.track && !row.trackless) {
      const groups = [
        { title: t('Add a track to {0}', row.title), entries: tracksFor(app.engine.composer, row.binding) },
      ];
      workspace.timeline.menu.set({ x: event.clientX, y: event.clientY, groups });
    }
  };

  ruler.oncontextmenu = (event) => {
    event.preventDefault();
    const groups = rulerMenu(
      gestures.placeAt(timeline.pointAt(event).time),
      gestures.markerAt(event)?.marker,
    );
    workspace.timeline.menu.set({ x: event.clientX, y: event.clientY, groups });
  };
  lanes.oncontextmenu = (event) => {
    event.preventDefault();
    const { point, row, section } = gestures.laneAt(event);
    const at = gestures.placeAt(point.time);
    if (section && !selection.value.has(section.id)) selectOnly(workspace, section.id);
    const groups = section
      ? sectionMenu(app, at)
      : row?.kind === 'track' && row.track
        ? laneMenu(row.track, at)
        : rowMenu(app, row);
    workspace.timeline.menu.set({ x: event.clientX, y: event.clientY, groups });
  };
}
