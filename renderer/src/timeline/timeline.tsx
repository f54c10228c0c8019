import { type ReactNode, useEffect, useRef } from 'react';
import { useApp, useStatus } from '../app';
import { t } from '../language/t';
import { RULER_HEIGHT } from './draw/draw-ruler';
import { Menu } from './menu/menu';
import { listenToPointer } from './pointer';
import { revealChosen } from './reveal-chosen';
import { RowHeadings } from './row-heading';
import { ScrollBar } from './scroll-bar';
import './timeline.css';
import { TimelineCanvas } from './timeline-canvas';
import { Summary, Toolbar } from './toolbar';

export function Timeline(): ReactNode {
  const app = useApp();
  const recording = useStatus()?.recording != null;
  const ruler = useRef<HTMLCanvasElement>(null);
  const lanes = useRef<HTMLCanvasElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const readout = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => revealChosen(app), [app]);
  useEffect(() => {
    if (!ruler.current || !lanes.current || !playhead.current || !readout.current || !scroller.current)
      return;
    const canvas = new TimelineCanvas(app, {
      ruler: ruler.current,
      lanes: lanes.current,
      playhead: playhead.current,
      readout: readout.current,
      scroller: scroller.current,
    });
    listenToPointer(app, canvas);
    return () => canvas.dispose();
  }, [app]);

  return (
    <section
      className="timeline"
      aria-label={t('Timeline')}
      style={{ gridTemplateRows: `auto ${RULER_HEIGHT}px minmax(0, 1fr)` }}
    >
      <Toolbar />
      <Summary />
      <canvas ref={ruler} className="ruler" title={t('Drag to scrub; scroll to zoom')} />
      <div ref={scroller} className="row-headings">
        <RowHeadings />
      </div>
      <canvas ref={lanes} className="lanes" />
      <div className="timeline-overlay">
        <div ref={playhead} className="playhead" data-recording={recording} />
        <div ref={readout} className="drag-readout" hidden />
        <ScrollBar />
      </div>
      <Menu />
    </section>
  );
}
