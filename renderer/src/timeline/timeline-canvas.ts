import { TICKS_PER_SECOND } from '@sequoia/sdk';
import type { App } from '../app';
import { drawRows } from './draw-rows';
import { drawRuler, RULER_HEIGHT } from './draw-ruler';
import { gridLines } from './grid';
import type { Row } from './rows';

export interface TimelineElements {
  ruler: HTMLCanvasElement;
  lanes: HTMLCanvasElement;
  playhead: HTMLElement;
  /** Scrolls the row headings, which the lanes follow. */
  scroller: HTMLElement;
}

function prepare(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D | null {
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d', { alpha: false });
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  if (context) context.textBaseline = 'middle';
  return context;
}

/** Draws the timeline when something on it has changed. The playhead is an element, so playing draws nothing. */
export class TimelineCanvas {
  rows: readonly Row[] = [];
  private stale = true;
  private size = { width: 0, height: 0 };
  private scrollTop = 0;
  private lastPosition = Number.NaN;
  private readonly undo: (() => void)[];

  constructor(
    private readonly app: App,
    private readonly elements: TimelineElements,
  ) {
    const { engine, workspace, media } = app;
    const { lanes, scroller } = elements;
    const observer = new ResizeObserver(() => {
      this.size = { width: lanes.clientWidth, height: lanes.clientHeight };
      this.invalidate();
    });
    observer.observe(lanes);
    scroller.onscroll = () => {
      this.scrollTop = scroller.scrollTop;
      this.invalidate();
    };
    this.undo = [
      () => observer.disconnect(),
      engine.stepped.subscribe(() => this.step()),
      ...[workspace.viewport, workspace.selection, media.settled].map((one) =>
        one.subscribe(() => this.invalidate()),
      ),
    ];
  }

  setRows(rows: readonly Row[]): void {
    this.rows = rows;
    this.invalidate();
  }

  /** `y` counts from the top of the lanes as they are on screen. */
  rowAt(y: number): Row | undefined {
    return this.rows.find((row) => y + this.scrollTop < row.top + row.height);
  }

  dispose(): void {
    for (const undo of this.undo) undo();
  }

  private invalidate(): void {
    this.stale = true;
    this.app.engine.wake();
  }

  private step(): void {
    const { engine, workspace, replica } = this.app;
    const { viewport } = workspace;
    const { position } = engine;
    if (this.size.width === 0) return;
    viewport.show(engine.composer.song, this.size.width);
    if (position !== this.lastPosition) {
      // A playhead that the user has scrolled away from is left alone, until it is moved by hand.
      const watched = this.lastPosition >= viewport.start && this.lastPosition <= viewport.end;
      const jumped =
        !(Math.abs(position - this.lastPosition) < TICKS_PER_SECOND) || !replica.state.value?.anchor.speed;
      if (watched || jumped) viewport.reveal(position);
      const grew = Math.round(viewport.xOf(position)) !== Math.round(viewport.xOf(this.lastPosition));
      if (grew && replica.status.value?.recording != null) this.stale = true;
      this.lastPosition = position;
    }
    const x = Math.round(viewport.xOf(Math.max(0, position)));
    this.elements.playhead.style.transform = `translateX(${x}px)`;
    this.elements.playhead.hidden = x < 0 || x > viewport.width;
    if (this.stale) this.draw();
  }

  private draw(): void {
    const { engine, workspace, views, media } = this.app;
    const { composer: world, position } = engine;
    const view = workspace.viewport;
    const ruler = prepare(this.elements.ruler, view.width, RULER_HEIGHT);
    const canvas = prepare(this.elements.lanes, view.width, this.size.height);
    if (!ruler || !canvas) return;
    this.stale = false;
    const grid = gridLines(world.song, view);
    drawRuler(ruler, world.song, view, grid);
    const scene = {
      canvas,
      world,
      view,
      media,
      position,
      painters: views.painters,
      selection: workspace.selection.value,
    };
    drawRows(scene, this.rows, grid, this.scrollTop, this.size.height);
  }
}
