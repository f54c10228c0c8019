import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { inheritPicture, leavePicture } from './handover';
import './screen.css';
import type { ScreenSource } from './screen-source';

interface Props extends Pick<ScreenSource, 'kind' | 'picture'> {
  /** Says why a real picture is missing. Without it that is plain black, as it must be on air. */
  explains?: boolean;
}

/** A 16:9 canvas that the stage renderer keeps current. */
export function Screen({ kind, picture, explains }: Props): ReactNode {
  const { stage, engine } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  const [note, onNote] = useState<string>();
  const latest = useRef(picture);
  latest.current = picture;
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const screen: ScreenSource = {
      canvas,
      kind,
      width: 0,
      picture: (world) => latest.current(world),
      onNote,
    };
    const observer = new ResizeObserver(() => {
      screen.width = Math.round(canvas.clientWidth * devicePixelRatio);
      engine.wake();
    });
    observer.observe(canvas);
    inheritPicture(screen, engine.composer);
    const remove = stage.add(screen);
    return () => {
      observer.disconnect();
      remove();
      if (engine.ready.value) leavePicture(screen, engine.composer);
    };
  }, [stage, engine, kind]);
  return (
    <>
      <canvas ref={ref} className="screen" data-kind={kind} width={16} height={9} aria-busy />
      {explains && note && <span className="source-note">{note}</span>}
    </>
  );
}
