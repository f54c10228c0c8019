import { produce } from 'immer';
import { moveDrag } from '../renderer/src/timeline/drag/section-drags';
import { snap } from '../renderer/src/timeline/drag/snap';
import { drawTimeline } from '../renderer/src/timeline/draw/draw-timeline';
import type { Scene } from '../renderer/src/timeline/draw/scene';
import { buildRows } from '../renderer/src/timeline/rows';
import { Viewport } from '../renderer/src/timeline/viewport';
import { type Section, seconds, sectionIndex, ticks } from '../sdk/src/index';
import type { Figure } from './figure';
import { percentile } from './percentile';
import { seeded } from './seeded';
import { largeShow } from './timeline-show';

const WIDTH = 1380;
const USUAL_HEIGHT = 400;
const FRAMES = 40;
const ROUNDS = 5;
const DRAGGED = 500;

let world = largeShow();
const views = { painters: new Map() };
const files = new Map<string, string>();
const view = new Viewport();
const random = seeded(2);
const canvases = { ruler: document.createElement('canvas'), lanes: document.createElement('canvas') };
let rows = buildRows(world, views, {});
const tallHeight = rows.reduce((sum, row) => sum + row.height, 0);

/** Reading a pixel back makes the canvas rasterise what it has so far only recorded. */
function draw(height: number, scene: Partial<Scene> = {}): void {
  const still = { world, view, ...views, media: {} as Scene['media'], files, position: 0, preview: {} };
  drawTimeline(canvases, { ...still, selection: new Set(), ...scene }, rows, 0, height);
  for (const canvas of Object.values(canvases)) {
    const pixel = canvas.getContext('2d')?.getImageData(WIDTH / 2, 12, 1, 1).data;
    if (!pixel?.slice(0, 3).some(Boolean)) throw new Error('The timeline was not drawn');
  }
}

/** The 95th percentile of a run of frames, in milliseconds. */
async function p95(frame: (n: number) => void): Promise<number> {
  const times: number[] = [];
  for (let n = 0; n < FRAMES; n++) {
    await new Promise((next) => setTimeout(next, 4));
    const began = performance.now();
    frame(n);
    times.push(performance.now() - began);
  }
  return percentile(times, 0.95);
}

/** The worst of the cases. They take turns and each keeps its best round, so that a busy machine skews none. */
async function worst(cases: (() => Promise<number>)[]): Promise<number> {
  const best = cases.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, run] of cases.entries()) best[i] = Math.min(best[i] ?? Infinity, await run());
  }
  return Math.max(...best);
}

/** Every zoom from the whole song to one frame, each drawn at random places, with in and out marked. */
function drawing(height: number): Promise<number> {
  const { length } = world.song;
  const zooms = [1, 2, 4, 8, 16, 32, 64, 128, 512, 4096, 2 ** 20];
  return worst(
    zooms.map((zoom) => () => {
      view.fit();
      view.zoom(zoom, 0);
      return p95(() => {
        view.scrollTo(random() * length * 0.9);
        draw(height, { marked: { start: view.timeAt(WIDTH / 4), end: view.timeAt(WIDTH / 2) } });
      });
    }),
  );
}

/** From the pointer's move to the finished picture, with the sections on one track, on ten, or on fifty. */
function dragging(height: number): Promise<number> {
  const { song } = world;
  const tracks = rows.flatMap((row) => (row.top < height && row.track) || []);
  const kinds = { frame: true, beat: true, marker: true, edge: true, playhead: true };
  return worst(
    [1, 10, 50].map((spread) => () => {
      const chosen = rows
        .slice(0, spread)
        .flatMap(({ track }) =>
          track ? sectionIndex(track).sections.slice(100, 100 + DRAGGED / spread) : [],
        );
      const grabbed = chosen[0] as Section;
      const selection = new Set(chosen.map(({ id }) => id));
      view.frame({ start: grabbed.start, end: ticks(grabbed.start + seconds((3 * DRAGGED) / spread + 30)) });
      const snapping = { song, kinds, scale: view.scale, tracks, marks: [], playhead: 0 };
      const drag = moveDrag(world, selection, grabbed, grabbed.start, (edges, _, moving) =>
        snap(snapping, edges, moving),
      );
      return p95((n) => {
        const preview = drag({ time: grabbed.start + (n + 5) * 5 * view.scale, y: 0, free: false });
        if (!preview.command) throw new Error('The drag moved nothing');
        draw(height, { selection, preview });
      });
    }),
  );
}

/** The rows built again, and drawn, after a section has changed. */
function rebuilding(): Promise<number> {
  view.fit();
  return worst([
    () => {
      const edits = Array.from({ length: FRAMES }, (_, n) =>
        produce(world.show, (show) => {
          const sections = show.songs[0]?.bindings[n % 8]?.tracks[0]?.sections ?? {};
          (sections[Object.keys(sections)[n] ?? ''] as Section).notes = String(random());
        }),
      );
      return p95((n) => {
        world.load(edits[n] ?? world.show, world.song.id);
        rows = buildRows(world, views, {});
        draw(USUAL_HEIGHT);
      });
    },
  ]);
}

/** The same drawing, with each section crossfading into the next. It leaves that show in place, so it comes last. */
function crossfading(): Promise<number> {
  world = largeShow(seconds(0.4));
  rows = buildRows(world, views, {});
  view.show(world.song, WIDTH);
  return drawing(USUAL_HEIGHT);
}

/** `font` is Inter, in base 64. */
export async function measure(font: string): Promise<Figure[]> {
  const face = new FontFace('Inter Variable', `url(data:font/woff2;base64,${font})`, { weight: '100 900' });
  document.fonts.add(await face.load());
  view.show(world.song, WIDTH);
  const figure = (name: string, value: number, target: number): Figure => ({
    name,
    value: Number(value.toFixed(2)),
    unit: 'ms',
    target,
    met: value <= target,
  });
  return [
    figure('timeline-draw-p95', await drawing(USUAL_HEIGHT), 8),
    figure('timeline-draw-tall-p95', await drawing(tallHeight), 8),
    figure('drag-500-p95', await dragging(USUAL_HEIGHT), 16.7),
    figure('drag-500-tall-p95', await dragging(tallHeight), 16.7),
    figure('timeline-edit-p95', await rebuilding(), 16.7),
    figure('timeline-fades-p95', await crossfading(), 16.7),
  ];
}
