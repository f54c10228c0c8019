import {
  type Composer,
  type Id,
  type ObjectView,
  type Section,
  sectionIndex,
  type Track,
} from '@sequoia/sdk';
import { shotNumbers, unusable } from '@sequoia/sdk/internal';
import type { MediaAccess, Painter } from '@sequoia/sdk/view';
import { fitText, textWidth } from './fit-text';
import type { GridLine } from './grid';
import { font, PALETTE } from './palette';
import type { Row } from './rows';
import type { Viewport } from './viewport';

export interface Scene {
  canvas: CanvasRenderingContext2D;
  world: Composer;
  view: Viewport;
  painters: ReadonlyMap<string, Painter>;
  media: MediaAccess;
  selection: ReadonlySet<Id>;
  /** The playhead. A take that is being recorded is drawn up to here. */
  position: number;
}

interface Look {
  label: string;
  color: string;
}

/** Labels and colours come from objects and media too, so they are kept for as long as those stay the same. */
let looks = { objects: [] as unknown, media: [] as unknown, bySection: new WeakMap<Section, Look>() };

function lookOf(world: Composer, object: ObjectView | undefined, track: Track, section: Section): Look {
  const { objects, media } = world.show;
  if (looks.objects !== objects || looks.media !== media)
    looks = { objects, media, bySection: new WeakMap() };
  let look = looks.bySection.get(section);
  if (!look) {
    const type = world.registry.sections.get(section.type);
    look = {
      label: type?.title ?? section.type,
      color: world.registry.tracks.get(track.type)?.color ?? PALETTE.section,
    };
    try {
      const own = object && !unusable(section, type) ? type?.appearance?.(section, object, world) : undefined;
      look = { label: own?.label ?? look.label, color: own?.color ?? look.color };
    } catch {
      // The plain look stands in.
    }
    looks.bySection.set(section, look);
  }
  return look;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function paintBody({ canvas, view, media }: Scene, painter: Painter, section: Section, box: Box): void {
  canvas.save();
  canvas.clip();
  canvas.fillStyle = PALETTE.band;
  canvas.fill();
  try {
    painter(section, {
      canvas,
      box,
      media,
      elapsedAt: (x) => view.start + x * view.scale - section.start + (section.offset ?? 0),
    });
  } catch {
    // The plain band stands in.
  }
  canvas.restore();
}

/** The colour of the section before runs into this one for as long as the two are both on. */
function paintBlend({ canvas, view }: Scene, from: string, section: Section, until: number): void {
  const blend = canvas.createLinearGradient(view.xOf(section.start), 0, view.xOf(until), 0);
  try {
    blend.addColorStop(0, from);
    blend.addColorStop(1, canvas.fillStyle as string);
    canvas.fillStyle = blend;
  } catch {
    // Not a colour; the section stays plain.
  }
}

function drawSections(scene: Scene, row: Row, track: Track, y: number): void {
  const { canvas, view, world, selection } = scene;
  const index = sectionIndex(track);
  const recording = row.take?.recording;
  const limit = recording ? Math.max(recording.from, scene.position) : Infinity;
  const lane = row.kind === 'lane';
  const isCuts = world.registry.switchers.get(row.object?.type ?? '')?.track.id === track.type;
  const numbers = isCuts && !lane ? shotNumbers(track) : undefined;
  const painter = row.fault
    ? undefined
    : scene.painters.get(world.registry.tracks.get(track.type)?.section.id ?? '');
  const [plain, bold] = [font(lane ? 10.5 : 11.5), font(11.5, 700)];
  const top = y + 2;
  const height = row.height - 4;
  const strength = lane ? 0.34 : row.silent || row.fault ? 0.28 : 1;
  const last = index.lastStarted(view.end);
  canvas.font = plain;
  for (
    let i = index.touching(view.start, view.start)[0] ?? index.lastStarted(view.start) + 1;
    i <= last;
    i++
  ) {
    const section = index.sections[i] as Section;
    const x = Math.round(Math.max(-4, view.xOf(section.start)));
    const right = Math.round(Math.min(view.width + 4, view.xOf(Math.min(section.end, limit))));
    if (right < 0) continue;
    const { label, color } = lookOf(world, row.object, track, section);
    canvas.globalAlpha = strength;
    canvas.fillStyle = color;
    if (right - x < 4) {
      // Too narrow for detail, and its neighbours within the next pixels are too: the cost follows the width.
      canvas.fillRect(x, top, Math.max(2, right - x), height);
      i = Math.max(i, index.lastStarted(view.timeAt(x + 2)) - 1);
      continue;
    }
    const box = { x, y: top, width: right - x - 1, height };
    const before = index.sections[i - 1];
    const shared = Math.min(index.ends[i - 1] ?? 0, section.end);
    if (before && shared > section.start)
      paintBlend(scene, lookOf(world, row.object, track, before).color, section, shared);
    canvas.beginPath();
    canvas.roundRect(x, top, box.width, height, 3);
    if (painter) paintBody(scene, painter, section, box);
    else canvas.fill();
    canvas.globalAlpha = 1;
    if (selection.has(section.id) && row.kind === 'track') {
      canvas.strokeStyle = '#fff';
      canvas.lineWidth = 2;
      canvas.beginPath();
      canvas.roundRect(x + 1, top + 1, box.width - 2, height - 2, 3);
      canvas.stroke();
    }
    if (painter || box.width < 12) continue;
    const next = index.starts[i + 1];
    const end = next === undefined ? right : Math.min(right, view.xOf(next));
    const left = Math.max(0, x) + (box.width < 30 ? 3 : 6);
    const middle = top + height / 2 + 0.5;
    canvas.fillStyle = strength < 0.5 ? '#c3c7d6' : PALETTE.ink;
    const number = numbers?.get(section.id);
    // A tall row has the number over the name, which leaves the name the whole width.
    if (number) {
      canvas.font = bold;
      if (textWidth(canvas, number, bold) <= end - left - 1) canvas.fillText(number, left, middle - 7);
      canvas.font = plain;
    }
    canvas.fillText(fitText(canvas, label, end - left - 2, plain), left, number ? middle + 7 : middle);
  }
  canvas.globalAlpha = 1;
  if (recording) {
    canvas.fillStyle = PALETTE.recording;
    const from = Math.max(0, view.xOf(recording.from));
    canvas.fillRect(from, y + row.height - 2, Math.max(0, view.xOf(limit) - from), 2);
  }
}

function drawNote({ canvas }: Scene, text: string, color: string, middle: number): void {
  const face = font(12);
  canvas.font = face;
  canvas.fillStyle = PALETTE.ground;
  canvas.fillRect(4, middle - 9, textWidth(canvas, text, face) + 10, 18);
  canvas.fillStyle = color;
  canvas.fillText(text, 9, middle);
}

/** The rows that are on screen when the list is scrolled down by `scrollTop`. */
export function drawRows(
  scene: Scene,
  rows: readonly Row[],
  grid: readonly GridLine[],
  scrollTop: number,
  height: number,
): void {
  const { canvas, view, world } = scene;
  canvas.fillStyle = PALETTE.ground;
  canvas.fillRect(0, 0, view.width, height);
  canvas.fillStyle = PALETTE.barLine;
  for (const { x, strong } of grid) if (strong) canvas.fillRect(Math.round(x), 0, 1, height);
  for (const row of rows) {
    const y = row.top - scrollTop;
    if (y + row.height < 0 || y > height) continue;
    canvas.fillStyle = PALETTE.rowLine;
    canvas.fillRect(0, y + row.height - 0.5, view.width, 1);
    if (row.track) drawSections(scene, row, row.track, y);
    if (row.fault) drawNote(scene, row.fault, PALETTE.warning, y + row.height / 2);
    else if (!row.track && row.recordable)
      drawNote(scene, 'No take yet. Press R to record one.', PALETTE.dim, y + row.height / 2);
  }
  canvas.fillStyle = PALETTE.beyond;
  canvas.fillRect(view.xOf(world.song.length), 0, view.width, height);
}
