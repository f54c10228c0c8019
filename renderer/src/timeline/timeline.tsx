import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useApp, useShow, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { useCell } from '../replica/signal';
import { RULER_HEIGHT } from './draw-ruler';
import { listenToPointer } from './pointer';
import { RowHeading } from './row-heading';
import { buildRows } from './rows';
import { ScrollBar } from './scroll-bar';
import './timeline.css';
import { TimelineCanvas } from './timeline-canvas';

function Tools(): ReactNode {
  return (
    <div className="timeline-tools">
      <CommandButton command="edit.split">Split</CommandButton>
      <CommandButton command="view.zoomOut" compact>
        −
      </CommandButton>
      <CommandButton command="view.zoomIn" compact>
        +
      </CommandButton>
      <CommandButton command="view.zoomFit" compact>
        Fit
      </CommandButton>
    </div>
  );
}

export function Timeline(): ReactNode {
  const app = useApp();
  const world = useShow();
  const folds = useCell(app.workspace.folded);
  const recording = useStatus()?.recording != null;
  const { revision } = app.engine;
  const rows = useMemo(() => buildRows(world, app.views, folds), [world, app, folds, revision]);
  const [drawing, setDrawing] = useState<TimelineCanvas>();
  const ruler = useRef<HTMLCanvasElement>(null);
  const lanes = useRef<HTMLCanvasElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!ruler.current || !lanes.current || !playhead.current || !scroller.current) return;
    const elements = {
      ruler: ruler.current,
      lanes: lanes.current,
      playhead: playhead.current,
      scroller: scroller.current,
    };
    const canvas = new TimelineCanvas(app, elements);
    listenToPointer(app, canvas, elements);
    setDrawing(canvas);
    return () => canvas.dispose();
  }, [app]);
  useEffect(() => drawing?.setRows(rows), [drawing, rows]);

  return (
    <section
      className="timeline"
      aria-label="Timeline"
      style={{ gridTemplateRows: `${RULER_HEIGHT}px minmax(0, 1fr)` }}
    >
      <Tools />
      <canvas ref={ruler} className="ruler" title="Drag to scrub; scroll to zoom" />
      <div ref={scroller} className="row-headings">
        {rows.map((row) => (
          <RowHeading key={row.key} row={row} />
        ))}
      </div>
      <canvas ref={lanes} className="lanes" />
      <div className="timeline-overlay">
        <div ref={playhead} className="playhead" data-recording={recording} />
        <ScrollBar />
      </div>
    </section>
  );
}
