import { frameAt, sectionIndex, snapToFrame } from '@sequoia/sdk';
import type { App } from '../app';
import type { TimelineCanvas, TimelineElements } from './timeline-canvas';

/** Calls `move` with the pointer's place in an element, now and until the button is let go. */
function drag(element: HTMLElement, event: PointerEvent, move: (x: number) => void): void {
  const { left } = element.getBoundingClientRect();
  element.setPointerCapture(event.pointerId);
  element.onpointermove = ({ clientX }) => move(clientX - left);
  element.onlostpointercapture = () => {
    element.onpointermove = null;
  };
  move(event.clientX - left);
}

/** Scrubbing, selecting, scrolling and zooming with the mouse. */
export function listenToPointer(
  app: App,
  timeline: TimelineCanvas,
  { ruler, lanes, scroller }: TimelineElements,
): void {
  const { commands, engine, workspace } = app;
  const { viewport, selection } = workspace;

  const scrub = (element: HTMLElement, event: PointerEvent): void => {
    let sent: number | undefined;
    drag(element, event, (x) => {
      const { rate, length } = engine.composer.song;
      const time = Math.min(length, viewport.timeAt(Math.max(-20, Math.min(viewport.width + 20, x))));
      const frame = Math.max(0, frameAt(snapToFrame(time, rate), rate));
      if (frame !== sent) void commands.run('transport.seek', { to: `${frame}f`, scrub: true });
      sent = frame;
    });
  };

  ruler.onpointerdown = (event) => event.button === 0 && scrub(ruler, event);

  lanes.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const row = timeline.rowAt(event.offsetY);
    const section =
      row?.kind === 'track' && row.track && sectionIndex(row.track).at(viewport.timeAt(event.offsetX));
    if (row?.kind === 'lane')
      void commands.run('take.activate', { binding: row.object?.id, take: row.take?.id });
    else if (section) selection.set(new Set(selection.value.has(section.id) ? [] : [section.id]));
    else {
      selection.set(new Set());
      scrub(lanes, event);
    }
  };

  for (const element of [ruler, lanes]) {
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
}
