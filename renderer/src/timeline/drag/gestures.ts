import { frameAt, type Marker, snapToFrame, type Track } from '@sequoia/sdk';
import { markedRange, sectionProblems } from '@sequoia/sdk/internal';
import type { App } from '../../app';
import { t, translate } from '../../language/t';
import { appearanceOf } from '../appearance';
import { badFiles } from '../bad-files';
import { currentRows } from '../current-rows';
import { BARS_HEIGHT } from '../draw/draw-ruler';
import { summaryText } from '../row-problems';
import type { Row } from '../rows';
import { extendTo, selectOnly, toggle } from '../selection';
import type { TimelineCanvas } from '../timeline-canvas';
import { clamp, type Drag, type Point } from './drag';
import { easeDrag, hasEases } from './ease-drag';
import { cutAt, edgeDrag } from './edge-drags';
import type { Gesture } from './follow-drag';
import { edgeNear, markerHit, type SectionHit, sectionHit } from './hit';
import { boxDrag, takeRangeDrag } from './range-drags';
import { markDrag, markerDrag } from './ruler-drags';
import { isGapless, moveDrag, slipDrag } from './section-drags';
import { type Snapper, snap } from './snap';

/** Works out what is under the pointer, and what a press there would do. */
export class Gestures {
  constructor(
    private readonly app: App,
    private readonly timeline: TimelineCanvas,
  ) {}

  /** The frame nearest to where an edge that was dragged to `time` would land. */
  placeAt(time: number): number {
    const { rate, length } = this.app.engine.composer.song;
    return clamp(snapToFrame(this.snapper()([time], false).time, rate), 0, length);
  }

  markerAt(event: MouseEvent): { marker: Marker; edge?: 'start' | 'end' } | undefined {
    const { ruler } = this.timeline.elements;
    if (event.clientY - ruler.getBoundingClientRect().top < BARS_HEIGHT) return undefined;
    const { markers } = this.app.engine.composer.song;
    return markerHit(ruler, this.app.workspace.viewport, markers, this.timeline.pointAt(event).time);
  }

  laneAt(event: MouseEvent): { point: Point; row?: Row } & Partial<SectionHit> {
    const { engine, workspace } = this.app;
    const point = this.timeline.pointAt(event);
    const row = currentRows(this.app).find(({ top, height }) => point.y < top + height);
    const track = row?.kind === 'track' ? row.track : undefined;
    const depth = point.y - (row?.top ?? 0);
    return {
      point,
      row,
      ...(track && sectionHit(engine.composer, workspace.viewport, track, point.time, depth)),
    };
  }

  onRuler(event: MouseEvent): Gesture {
    const { engine, replica, workspace } = this.app;
    const { song } = engine.composer;
    const { time } = this.timeline.pointAt(event);
    const hit = this.markerAt(event);
    if (hit) {
      const { marker, edge } = hit;
      return {
        cursor: edge ? 'col-resize' : 'grab',
        drag: () => markerDrag(song, marker, edge, time, this.snapper()),
        click: () => this.seek(marker.end === undefined ? marker.at : time),
      };
    }
    const marked = replica.state.value && markedRange(replica.state.value.live, song);
    const edge = marked && edgeNear(workspace.viewport, marked, time);
    if (!marked || !edge) return { cursor: 'ew-resize', immediate: true, drag: () => this.scrub() };
    return {
      cursor: edge === 'start' ? 'w-resize' : 'e-resize',
      drag: () => markDrag(song, marked, edge, this.snapper([])),
      click: () => this.seek(marked[edge]),
    };
  }

  onLanes(event: MouseEvent): Gesture {
    const { app } = this;
    const { point, row, section, edge, ease } = this.laneAt(event);
    if (row?.kind === 'lane') {
      return {
        cursor: 'text',
        drag: () => takeRangeDrag(app.engine.composer.song, row, point, this.snapper()),
        click: () => void app.commands.run('take.activate', { binding: row.binding?.id, take: row.take?.id }),
      };
    }
    if (row?.track && section) {
      const world = app.engine.composer;
      const problem = sectionProblems(world, row.object, row.track, badFiles(app)).get(section.id);
      return {
        title: problem ? translate(problem) : appearanceOf(world, row.object, section).label,
        hovered: hasEases(world, row.track) ? section.id : undefined,
        ...this.onSection(event, point, row.track, { section, edge, ease }),
      };
    }
    const extending = event.shiftKey || event.ctrlKey || event.metaKey;
    return {
      ...this.box(point, extending),
      cursor: 'default',
      title: row?.kind === 'summary' ? summaryText(app, row) : undefined,
      click: () => {
        if (extending) return;
        app.workspace.selection.set(new Set());
        app.workspace.inspected.set(null);
        if (!app.replica.state.value?.anchor.speed) this.seek(point.time);
      },
    };
  }

  private onSection(
    event: MouseEvent,
    point: Point,
    track: Track,
    { section, edge, ease }: SectionHit,
  ): Gesture {
    const { workspace, engine, notices } = this.app;
    const world = engine.composer;
    const ctrl = event.ctrlKey || event.metaKey;
    const click = (): void => {
      if (ctrl) toggle(workspace, section.id);
      else if (event.shiftKey) extendTo(workspace, track, section);
      else selectOnly(workspace, section.id);
    };
    // Cuts leave no empty place to begin a box in.
    if (ctrl && !edge && (isGapless(world, track) || track.locked))
      return { ...this.box(point, true), click };
    if (track.locked) {
      const refuse = (): Drag => {
        notices.show('refusal', t('That track is locked; its L button unlocks it'));
        return () => ({});
      };
      return { cursor: 'not-allowed', click, drag: refuse };
    }
    if (ease) {
      return {
        cursor: 'ew-resize',
        title: ease === 'easeIn' ? t('Drag to ease in') : t('Drag to ease out'),
        click,
        drag: () => easeDrag(world, { track, section, ease }, point.time, this.snapper()),
      };
    }
    if (edge && !event.altKey) {
      const grip = { track, section, edge };
      const rolls = !ctrl && cutAt(world, grip);
      return {
        cursor: rolls ? 'col-resize' : edge === 'start' ? 'w-resize' : 'e-resize',
        click,
        drag: () => edgeDrag(world, grip, ctrl, point.time, this.snapper()),
      };
    }
    return {
      cursor: event.altKey ? 'ew-resize' : ctrl ? 'copy' : 'grab',
      vertical: !event.altKey && !isGapless(world, track),
      click,
      drag: () => {
        if (!workspace.selection.value.has(section.id)) selectOnly(workspace, section.id);
        const selection = workspace.selection.value;
        return event.altKey
          ? slipDrag(world, selection, point.time)
          : moveDrag(world, selection, section, point.time, this.snapper(), currentRows(this.app));
      },
    };
  }

  private box(from: Point, extending: boolean): Gesture {
    const { selection } = this.app.workspace;
    const before = selection.value;
    return {
      cursor: 'crosshair',
      vertical: true,
      drag: () =>
        boxDrag(currentRows(this.app), from, extending ? before : new Set(), (ids) => selection.set(ids)),
      cancel: () => selection.set(before),
    };
  }

  private frameOf(time: number): number {
    const { rate, length } = this.app.engine.composer.song;
    return frameAt(snapToFrame(clamp(time, 0, length), rate), rate);
  }

  private seek(time: number): void {
    void this.app.commands.run('transport.seek', { to: `${this.frameOf(time)}f`, scrub: true });
  }

  private scrub(): Drag {
    let sent: number | undefined;
    return ({ time }) => {
      if (this.frameOf(time) !== sent) this.seek(time);
      sent = this.frameOf(time);
      return {};
    };
  }

  /** Only the edges of rows that are on screen attract. */
  private snapper(marks?: readonly number[]): Snapper {
    const { engine, workspace, replica } = this.app;
    const { song } = engine.composer;
    const tracks = this.timeline.rowsOnScreen().flatMap((row) => row.track ?? []);
    const marked = Object.values(replica.state.value?.live.marks[song.id] ?? {});
    return (edges, free, moving) => {
      const { snapping, snapKinds } = workspace.timeline;
      const kinds = free || !snapping.value ? {} : snapKinds.value;
      const { scale } = workspace.viewport;
      const playhead = replica.state.value?.anchor.speed ? Infinity : engine.position;
      return snap({ song, kinds, scale, tracks, marks: marks ?? marked, playhead }, edges, moving);
    };
  }
}
