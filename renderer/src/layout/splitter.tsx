import { type ReactNode, useRef, useState } from 'react';
import { useApp } from '../app';
import { t } from '../language/t';
import type { PanelName } from './workspace';

const STEP_PX = 16;

/** For each size: the element that has it, and the way in which its splitter moves to make it larger. */
const PANELS: Record<PanelName, { selector: string; axis: 'x' | 'y'; sign: 1 | -1 }> = {
  side: { selector: '.gallery > :first-child', axis: 'x', sign: 1 },
  inspector: { selector: '.gallery > .inspector', axis: 'x', sign: -1 },
  monitors: { selector: '.gallery', axis: 'y', sign: 1 },
  shots: { selector: '.shot-list-place', axis: 'x', sign: -1 },
  studio: { selector: '.studio-place', axis: 'x', sign: -1 },
  studioFiles: { selector: '.studio-files', axis: 'x', sign: 1 },
  studioOutput: { selector: '.studio-output', axis: 'y', sign: -1 },
};

/** The gap beside a panel, which resizes it. The limits are in the style sheets, where they follow the window. */
export function Splitter({ panel, label }: { panel: PanelName; label: string }): ReactNode {
  const { panelSizes } = useApp().workspace;
  const { selector, axis, sign } = PANELS[panel];
  const drag = useRef<{ from: number; size: number }>(undefined);
  const [announced, setAnnounced] = useState(0);
  const measure = (): number =>
    Math.round(
      document.querySelector(selector)?.getBoundingClientRect()[axis === 'x' ? 'width' : 'height'] ?? 0,
    );
  const resize = (size: number | undefined): void => panelSizes.set({ ...panelSizes.value, [panel]: size });
  const along = (event: { clientX: number; clientY: number }): number =>
    axis === 'x' ? event.clientX : event.clientY;
  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> can't hold the hint
    <div
      className="splitter"
      data-panel={panel}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === 'x' ? 'vertical' : 'horizontal'}
      aria-valuenow={announced}
      aria-valuemax={axis === 'x' ? innerWidth : innerHeight}
      title={t('Drag to resize; double-click to reset')}
      onFocus={() => setAnnounced(measure())}
      onKeyUp={() => setAnnounced(measure())}
      // With the focus it would keep the arrow keys from the show.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { from: along(event), size: measure() };
      }}
      onPointerMove={(event) => {
        if (drag.current) resize(Math.round(drag.current.size + sign * (along(event) - drag.current.from)));
      }}
      onLostPointerCapture={() => {
        drag.current = undefined;
      }}
      onDoubleClick={() => resize(undefined)}
      onKeyDown={(event) => {
        const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: 0 }[event.key];
        if (by === undefined) return;
        event.preventDefault();
        resize(by === 0 ? undefined : measure() + sign * by * STEP_PX * (event.shiftKey ? 4 : 1));
      }}
    >
      <span>
        <b>{label}</b> {t('Arrows resize · Home resets · Esc leaves')}
      </span>
    </div>
  );
}
