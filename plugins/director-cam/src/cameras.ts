import type { Id, World } from '@sequoia/sdk';
import {
  type Cut,
  type Design,
  designModel,
  type Flight,
  findShot,
  plainCut,
  type Rig,
  type Shot,
} from './model';
import { stanceOf } from './stance';

/** In place of a shot's id, for a cut that carries its own path. */
export const FLOWN = 'hand-flown';
export const FLOWN_LOOK = { name: 'Hand-flown', color: '#e9d8b4' };

export const DEFAULT_DESIGN: Design = designModel.parse({});

/** For new shots. None is a tally's red or green. */
const COLORS = [
  '#79b8f5',
  '#f2c879',
  '#d79af0',
  '#62cfd6',
  '#f5a3c7',
  '#b3a4f7',
  '#e3b25c',
  '#9cb4d9',
  '#dba98c',
  '#c4c9de',
];

export const newColor = (slot: number): string => COLORS[slot - 1] ?? '#c4c9de';

/** What a cut shows. A hand-flown camera is in no bank. */
export interface Camera {
  shot: Shot;
  bank: number | null;
  slot: number | null;
}

export function flownCut(flight: Flight): Cut {
  return { ...plainCut(FLOWN), flight };
}

export function flownDesign({ subject, part, keys }: Flight): Design {
  const start = stanceOf(keys[0] ?? DEFAULT_DESIGN);
  const seconds = keys.at(-1)?.at;
  return {
    ...DEFAULT_DESIGN,
    ...start,
    subject,
    part,
    ...(seconds ? { path: keys, seconds, easing: 'linear' } : {}),
  };
}

/** A hand-flown camera's name is ours, and is translated; any other is the user's. */
export function shownName({ id, name }: Shot, world: World): string {
  return id === FLOWN ? world.t(name) : name;
}

/** What a shot keeps when it gets another design. */
export function sourcesOf({ device, videos }: Shot): Pick<Shot, 'device' | 'videos'> {
  return { ...(device && { device }), ...(videos && { videos }) };
}

/** A shot as one song has it. Its name, colour and sources are the same in all. */
export function inSong(shot: Shot, song: Id): Shot {
  const design = shot.songs?.[song];
  return design ? { id: shot.id, name: shot.name, color: shot.color, ...design, ...sourcesOf(shot) } : shot;
}

/** Undefined if the cut's shot no longer exists. */
export function cameraOf(rig: Rig, cut: Cut | undefined, song: Id): Camera | undefined {
  if (cut?.shot === FLOWN) {
    const design = cut.flight ? flownDesign(cut.flight) : DEFAULT_DESIGN;
    return { shot: { id: FLOWN, ...FLOWN_LOOK, ...design }, bank: null, slot: null };
  }
  const placed = findShot(rig, cut?.shot);
  return placed && { ...placed, shot: inSong(placed.shot, song) };
}
