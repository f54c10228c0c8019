import { type Id, Refusal, type Vec3 } from '@sequoia/sdk';
import { stanceAt } from '../flight/path';
import { type Design, designModel, type PathKey, STEEPEST, type Stance } from '../model';
import { cameraPose } from '../moves';
import { rounded, stanceFor, stanceOf } from '../stance';

/** A slot, counted from 1, or the hand-flown cut that the draft was opened from. */
export type Destination = { bank: number; slot: number } | { section: Id };

/** A shot while it is designed. It is this window's alone until it is stored. */
export interface Draft {
  name: string;
  color: string;
  /** Its stance is the first key of its path, if it has one. */
  design: Design;
  /** The place of the key that the preview shows and that flying moves. */
  key: number;
  destination: Destination;
  /** The hand-flown cut that it was opened from. */
  section?: Id;
}

/** So far up that no pose is held off the deck. */
const ALOFT: Vec3 = [0, 1000, 0];
export const AS_DESIGNED = { lens: null, move: null };

/** A shot with no path has one key. Times are as the shot plays them, easing apart. */
export function keysOf(design: Design): PathKey[] {
  const { path, seconds } = design;
  const length = path?.at(-1)?.at;
  if (!path || !length) return [{ ...stanceOf(design), at: 0 }];
  return length === seconds ? path : path.map((key) => ({ ...key, at: (key.at * seconds) / length }));
}

/** The design that goes through `keys`, the last of which ends the move. */
export function withKeys({ path: _, roll: _roll, ...design }: Design, keys: PathKey[]): Design {
  const moving = keys.length > 1 && { path: keys, seconds: keys.at(-1)?.at ?? design.seconds };
  return { ...design, ...stanceOf(keys[0] ?? design), ...moving };
}

/** Where the camera is at a time in the move, preset move and all. */
export function stanceIn(design: Design, time: number): Stance {
  // A handheld sway is left out of the roll, as no control would level it again.
  const { roll } = cameraPose({ ...design, move: 'static' }, AS_DESIGNED, ALOFT, time);
  const stance = stanceFor({ ...cameraPose(design, AS_DESIGNED, ALOFT, time), roll }, ALOFT, design.azimuth);
  return rounded({ ...stance, elevation: Math.max(-STEEPEST, Math.min(STEEPEST, stance.elevation)) });
}

/** The design as a still camera at the draft's key. */
export function stillAtKey({ design, key }: Draft): Design {
  return design.path ? { ...withKeys(design, keysOf(design).slice(key, key + 1)), move: 'static' } : design;
}

export function keyOf({ design, key }: Draft): PathKey {
  return keysOf(design)[key] ?? { ...stanceOf(design), at: 0 };
}

export function changeKey(draft: Draft, change: Partial<PathKey>): Draft {
  const keys = keysOf(draft.design).map((key, i) => (i === draft.key ? { ...key, ...change } : key));
  return { ...draft, design: withKeys(draft.design, keys) };
}

/** Gives a shot with one key an end. A preset move becomes the start and the end that it had. */
function withEnd(design: Design): Design {
  const shaky = design.move === 'handheld';
  const steady: Design = shaky ? { ...design, move: 'static' } : design;
  const keys = [0, design.seconds].map((at) => ({ ...stanceIn(steady, at), at }));
  return withKeys({ ...design, move: shaky ? 'handheld' : 'static' }, keys);
}

export function goToKey(draft: Draft, key: number): Draft {
  const design = key > 0 && !draft.design.path ? withEnd(draft.design) : draft.design;
  return { ...draft, design, key: Math.max(0, Math.min(key, keysOf(design).length - 1)) };
}

/** Adds a key on the path, halfway to the next one or, from the last, halfway back. */
export function addKey(draft: Draft): Draft {
  const keys = keysOf(draft.design);
  const key = Math.min(draft.key + 1, keys.length - 1);
  const [before, after] = [keys[key - 1], keys[key]];
  if (!before || !after) return goToKey(draft, 1);
  if (after.at - before.at < 0.02) throw new Refusal('These keys are too close for another between them');
  const at = (before.at + after.at) / 2;
  const added = [...keys.slice(0, key), { ...stanceAt(keys, at), at }, ...keys.slice(key)];
  return { ...draft, key, design: withKeys(draft.design, added) };
}

export function deleteKey(draft: Draft): Draft {
  const keys = keysOf(draft.design).filter((_, i) => i !== draft.key);
  const [first] = keys;
  if (!first) throw new Refusal('A shot needs at least one key');
  keys[0] = { ...first, at: 0 };
  return { ...draft, key: Math.min(draft.key, keys.length - 1), design: withKeys(draft.design, keys) };
}

/** The design with tidy numbers, and without what a shot has besides. */
export function finished(design: Design): Design {
  return designModel.parse(withKeys(design, keysOf(design).map(rounded)));
}
