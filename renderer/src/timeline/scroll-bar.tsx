import { type ReactNode, useSyncExternalStore } from 'react';
import { useApp } from '../app';

/** Where in the song the view is, while it doesn't show all of it. Dragging scrolls. */
export function ScrollBar(): ReactNode {
  const { workspace, engine } = useApp();
  const { viewport } = workspace;
  const start = useSyncExternalStore(viewport.subscribe, () => viewport.start);
  const share = useSyncExternalStore(viewport.subscribe, () => viewport.share);
  const { length } = engine.composer.song;
  if (share >= 1) return null;
  return (
    <div
      className="time-scroll"
      onPointerDown={({ currentTarget: bar, clientX, pointerId, target }) => {
        const { left, width } = bar.getBoundingClientRect();
        const timeAt = (x: number): number => ((x - left) / width) * length;
        const grip = target === bar ? (share * length) / 2 : timeAt(clientX) - start;
        bar.setPointerCapture(pointerId);
        bar.onpointermove = (event) =>
          bar.hasPointerCapture(pointerId) && viewport.scrollTo(timeAt(event.clientX) - grip);
        viewport.scrollTo(timeAt(clientX) - grip);
      }}
    >
      <div style={{ left: `${(start / length) * 100}%`, width: `${share * 100}%` }} />
    </div>
  );
}
