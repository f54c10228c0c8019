import { type Id, TICKS_PER_SECOND } from '@sequoia/sdk';
import { markedRange } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { badFiles } from './bad-files';
import { currentRows } from './current-rows';
import { clamp, type Point } from './drag/drag';
import { drawTimeline } from './draw/draw-timeline';
import type { Preview } from './draw/scene';
import { revealChoice } from './reveal-chosen';
import type { Row } from './rows';

interface TimelineElements {
  ruler: HTMLCanvasElement;
  lanes: HTMLCanvasElement;
  playhead: HTMLElement;
  readout: HTMLElement;
  /** Scrolls the row headings, which the lanes follow. */
  scroller: HTMLElement;
}

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** In pixels. The scroll bar lies over the foot of the lanes. */
const SCROLL_BAR = 10;

/** Draws the timeline when something on it has changed. The playhead is an element, so playing draws nothing. */
export class TimelineCanvas {
  /** While a button is down, the view doesn't follow the playhead. */
  dragging = false;
  private preview: Preview = {};
  private hovered: Id | undefined;
  private stale = true;
  private size = { width: 0, height: 0 };
  private scrollTop = 0;
  private drawnRows: readonly Row[] = [];
  private lastPosition = Number.NaN;
  private readonly undo: (() => void)[];

  constructor(
    private readonly app: App,
    readonly elements: TimelineElements,
  ) {
    const { engine, workspace, media, replica } = app;
    const { lanes, scroller } = elements;
    const observer = new ResizeObserver(() => {
      const shrank = lanes.clientHeight < this.size.height;
      this.size = { width: lanes.clientWidth, height: lanes.clientHeight };
      if (shrank) revealChoice(app);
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
      workspace.timeline.wantedRow.subscribe(() => this.revealRow()),
      ...[workspace.viewport, workspace.selection, media.settled, replica.status].map((one) =>
        one.subscribe(() => this.invalidate()),
      ),
    ];
  }

  /** A pointer beyond a side counts as at that side. */
  pointAt({ clientX, clientY, shiftKey, ctrlKey, metaKey }: Pointer): Point {
    const { left, top, width } = this.elements.lanes.getBoundingClientRect();
    const time = this.app.workspace.viewport.timeAt(clamp(clientX - left, 0, width));
    return { time, y: clientY - top + this.scrollTop, free: shiftKey, copy: ctrlKey || metaKey };
  }

  rowsOnScreen(): Row[] {
    const { scrollTop, size } = this;
    return currentRows(this.app).filter(
      ({ top, height }) => top + height > scrollTop && top < scrollTop + size.height,
    );
  }

  /** The read-out goes above the pointer. */
  showPreview(preview: Preview, { clientX, clientY }: Pointer): void {
    const { readout } = this.elements;
    this.preview = preview;
    readout.hidden = !preview.readout;
    readout.textContent = preview.readout ?? '';
    const { left, top, width, height } = readout.parentElement?.getBoundingClientRect() ?? new DOMRect();
    const x = clamp(clientX - left + 12, 0, width - readout.offsetWidth);
    readout.style.translate = `${x}px ${clamp(clientY - top - 44, 0, height - 24)}px`;
    this.invalidate();
  }

  /** Does nothing if another drag has begun since. */
  dropPreview(preview: Preview): void {
    if (this.preview !== preview) return;
    this.preview = {};
    this.elements.readout.hidden = true;
    this.invalidate();
  }

  /** Shows a section's handles. */
  hover(section: Id | undefined): void {
    if (section !== this.hovered) this.invalidate();
    this.hovered = section;
  }

  dispose(): void {
    for (const undo of this.undo) undo();
  }

  private invalidate(): void {
    this.stale = true;
    this.app.engine.wake();
  }

  private revealRow(): void {
    const { scroller } = this.elements;
    const row = this.app.workspace.timeline.wantedRow.value;
    const room = scroller.clientHeight - SCROLL_BAR;
    if (row) scroller.scrollTop = clamp(scroller.scrollTop, row.top + row.height - room, row.top);
  }

  private follow(position: number): void {
    const { workspace, replica } = this.app;
    const { viewport } = workspace;
    // A playhead that the user has scrolled away from is left alone, until it is moved by hand.
    const watched = this.lastPosition >= viewport.start && this.lastPosition <= viewport.end;
    const jumped = !(Math.abs(position - this.lastPosition) < TICKS_PER_SECOND);
    const following = workspace.timeline.following.value && (watched || jumped);
    if (!this.dragging && (following || !replica.state.value?.anchor.speed)) viewport.reveal(position);
  }

  private step(): void {
    const { engine, workspace, replica } = this.app;
    const { viewport } = workspace;
    const { position } = engine;
    if (this.size.width === 0) return;
    viewport.show(engine.composer.song, this.size.width);
    if (position !== this.lastPosition) {
      this.follow(position);
      const grew = Math.round(viewport.xOf(position)) !== Math.round(viewport.xOf(this.lastPosition));
      if (grew && replica.status.value?.recording != null) this.stale = true;
      this.lastPosition = position;
    }
    const x = Math.round(viewport.xOf(Math.max(0, position)));
    this.elements.playhead.style.transform = `translateX(${x}px)`;
    this.elements.playhead.hidden = x < 0 || x > viewport.width;
    if (this.stale || currentRows(this.app) !== this.drawnRows) this.draw();
  }

  private draw(): void {
    const { engine, workspace, views, media, replica } = this.app;
    const { composer: world, position } = engine;
    const state = replica.state.value;
    const punch = replica.status.value?.punch;
    this.stale = false;
    this.drawnRows = currentRows(this.app);
    const scene = {
      world,
      media,
      position,
      view: workspace.viewport,
      painters: views.painters,
      files: badFiles(this.app),
      selection: workspace.selection.value,
      hovered: this.hovered,
      marked: state ? markedRange(state.live, world.song) : undefined,
      loop: punch ? (punch.repeat ? punch : undefined) : (state?.anchor.loop ?? undefined),
      punch,
      preview: this.preview,
    };
    drawTimeline(this.elements, scene, this.drawnRows, this.scrollTop, this.size.height);
  }
}
