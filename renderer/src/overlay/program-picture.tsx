import type { Composer } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApp } from '../app';
import { drawOverlays, overlaid } from './draw-overlays';
import './program-picture.css';

/**
 * Lays the plugins' overlays over a program screen, on a canvas with all of the display's pixels however
 * coarse the stage is. `world` gives the moment that the screen shows, if that is not the playhead's.
 */
export function ProgramPicture({
  world,
  children,
}: {
  world?: () => Composer;
  children: ReactNode;
}): ReactNode {
  const app = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(world);
  latest.current = world;
  useEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    const { engine, media } = app;
    let drawn: string | undefined;
    let cssWidth = 0;
    const draw = (): void => {
      const shown = latest.current?.() ?? engine.composer;
      const states = overlaid(app, shown).map(({ state }) => state);
      const width = states.length > 0 ? Math.round(cssWidth * devicePixelRatio) : 0;
      const basis = JSON.stringify([width, states, engine.revision, media.settled.value]);
      if (basis === drawn) return;
      drawn = basis;
      if (canvas.width === width) context.reset();
      else Object.assign(canvas, { width, height: Math.round((width * 9) / 16) });
      if (width > 0) drawOverlays(app, shown, context);
    };
    const observer = new ResizeObserver(() => {
      cssWidth = canvas.clientWidth;
      draw();
    });
    observer.observe(canvas);
    const unsubscribe = engine.stepped.subscribe(draw);
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, [app]);
  return (
    <div className="program-picture">
      {children}
      <canvas ref={ref} className="overlays" width={0} height={0} />
    </div>
  );
}
