import type { TextHandles } from '@sequoia/plugin-text';
import {
  type ExportContext,
  frames,
  type ListedCut,
  moveAt,
  type Picture,
  type Ticks,
  toSeconds,
  type World,
} from '@sequoia/sdk';

/** How long after the cut, or the end of its dissolve, a shot's picture is taken. */
const SETTLE_SECONDS = 0.5;
const NO_COLOR = '#999999';

export interface Camera {
  /** Its place among the page's cameras, by which the style sheet knows it. */
  index: number;
  name: string;
  /** Always `#` and hex digits. */
  color: string;
  bank: number | null;
  /** The digit that cuts to it. */
  key: string | undefined;
  shots: Shot[];
}

export interface Shot {
  cut: ListedCut;
  camera: Camera;
  /** The shots that it touches; none across a gap. */
  before?: Shot;
  after?: Shot;
  /** When its picture is taken. */
  moment: Ticks;
  /** What is on program then. None while the take is silenced, when program is not this shot. */
  view?: Picture[number];
  /** In mm, at its start and, if that differs, at its end. A real camera's is not known. */
  lens: number[];
  move?: string;
  /** `running`: it began in an earlier shot. */
  lyrics: { text: string; running: boolean }[];
}

const cameraKey = ({ cameraId, camera }: ListedCut): string => cameraId ?? ` ${camera}`;

/** Those that are cut to, in the order of their keys. */
function camerasOf(world: World, cuts: readonly ListedCut[]): Map<string, Camera> {
  const rig = world.gallery()?.cameras() ?? [];
  const colors = new Map<string | null, string>(rig.map(({ id, color }) => [id, color]));
  const last = Number.MAX_SAFE_INTEGER;
  const used = [...new Map(cuts.map((cut) => [cameraKey(cut), cut])).values()];
  used.sort((a, b) => (a.bank ?? last) - (b.bank ?? last) || (a.slot ?? 0) - (b.slot ?? 0));
  return new Map(
    used.map((cut, index) => {
      const color = /^#[0-9a-f]{3,8}$/i.exec(colors.get(cut.cameraId) ?? '')?.[0] ?? NO_COLOR;
      const key = cut.slot === null ? undefined : String(cut.slot % 10);
      return [cameraKey(cut), { index, name: cut.camera, color, bank: cut.bank, key, shots: [] }];
    }),
  );
}

function momentOf(cut: ListedCut, { song: { rate } }: World): Ticks {
  const clear = cut.in + cut.transition;
  const settle = Math.min(SETTLE_SECONDS / toSeconds(frames(1, rate)), (cut.out - clear) / 2);
  return frames(Math.min(cut.out - 1, clear + Math.floor(settle)), rate);
}

function framing(cut: ListedCut, moment: Ticks, world: World): Pick<Shot, 'view' | 'lens' | 'move'> {
  const viewAt = (time: Ticks): Shot['view'] => world.program(time)?.picture.at(-1);
  const view = viewAt(moment);
  if (!view || view.source) return { view, lens: [] };
  const ends = [cut.in, cut.out - 1].flatMap((frame) => viewAt(frames(frame, world.song.rate)) ?? []);
  const rig = world.gallery()?.object.id;
  return {
    view,
    lens: [...new Set(ends.map(({ camera }) => Math.round(camera.lens)))],
    move: rig && world.ask(rig, moveAt, moment),
  };
}

function lyricsOf(cut: ListedCut, world: World, { titles, lyrics }: TextHandles): Shot['lyrics'] {
  // A line that is within a frame of a cut goes with the cut.
  const [from, to] = [cut.in, cut.out].map((frame) => frames(frame, world.song.rate)) as [Ticks, Ticks];
  const slack = frames(1, world.song.rate) - 1;
  return world
    .objects(titles)
    .flatMap((object) => object.allSections(lyrics))
    .flatMap((track) => track.between(from + slack, Math.max(from + slack + 1, to - slack)))
    .sort((a, b) => a.start - b.start)
    .map(({ start, data }) => ({ text: data.text.trim(), running: start < from - slack }))
    .filter(({ text }) => text !== '');
}

/** All that the page says of the take. */
export function readShots(context: ExportContext, text: TextHandles): { shots: Shot[]; cameras: Camera[] } {
  const { world, note } = context;
  const cuts = context.cuts();
  const cameras = camerasOf(world, cuts);
  const playing = new Set(
    world
      .gallery()
      ?.cuts()
      .map(({ section }) => section.id),
  );
  if (cuts.some(({ id }) => !playing.has(id)))
    note('A mute or a solo silences the camera track, so the list has no pictures, lenses or moves');
  const shots: Shot[] = [];
  for (const cut of cuts) {
    const camera = cameras.get(cameraKey(cut)) as Camera;
    const moment = momentOf(cut, world);
    const seen = playing.has(cut.id) && !cut.missing ? framing(cut, moment, world) : { lens: [] };
    const shot: Shot = { cut, camera, moment, ...seen, lyrics: lyricsOf(cut, world, text) };
    const before = shots.at(-1);
    if (before && before.cut.out >= cut.in) [before.after, shot.before] = [shot, before];
    shots.push(shot);
    camera.shots.push(shot);
  }
  return { shots, cameras: [...cameras.values()] };
}
