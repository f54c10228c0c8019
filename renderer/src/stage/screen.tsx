import { type ReactNode, useEffect, useRef } from 'react';
import { useApp } from '../app';
import type { ScreenSource } from './stage-renderer';

/** A 16:9 canvas that the stage renderer keeps current. */
export function Screen({ kind, picture }: Pick<ScreenSource, 'kind' | 'picture'>): ReactNode {
  const { stage, engine } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(picture);
  latest.current = picture;
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const screen: ScreenSource = { canvas, kind, width: 0, picture: (world) => latest.current(world) };
    const observer = new ResizeObserver(() => {
      screen.width = Math.round(canvas.clientWidth * devicePixelRatio);
      engine.wake();
    });
    observer.observe(canvas);
    const remove = stage.add(screen);
    return () => {
      observer.disconnect();
      remove();
    };
  }, [stage, engine, kind]);
  return <canvas ref={ref} className="screen" data-kind={kind} width={16} height={9} aria-busy />;
}
