import type { CameraPose } from '../cuts/picture';
import type { Ticks } from '../time/ticks';

/** Metres. Y is up, the audience is towards +Z, and +X is on the audience's right. */
export type Vec3 = readonly [number, number, number];

declare const signature: unique symbol;

/** A pure question that objects of any binding type may answer, without a window. */
export interface Query<Args extends unknown[] = unknown[], Answer = unknown> {
  readonly id: string;
  readonly [signature]?: { args: Args; answer: Answer };
}

export function defineQuery<Args extends unknown[], Answer>(id: string): Query<Args, Answer> {
  return { id };
}

export const BODY_PARTS = ['head', 'chest', 'hips', 'hands', 'feet'] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

/** Where a part of an object is at a time, which may be before the song. Cameras and lights can follow whatever answers it. */
export const pointAt: Query<[part: BodyPart, time: Ticks], Vec3> = defineQuery('pointAt');

/** How large a part of someone is, where 1 is that of a person 1.7 m tall. A shot of them stands off in proportion. */
export const sizeOf: Query<[part: BodyPart], number> = defineQuery('sizeOf');

/** The camera that an object brings with it, such as one that came with captured motion. A shot can look through it. */
export const cameraAt: Query<[time: Ticks], CameraPose | undefined> = defineQuery('cameraAt');

/**
 * How a camera rig's take moves in the shot at a time: `push`, `pull`, `dolly`, `crane`, `orbit`, `handheld`, `zoom`,
 * `path`, or a word of the rig's own. Undefined if it stands still.
 */
export const moveAt: Query<[time: Ticks], string | undefined> = defineQuery('moveAt');
