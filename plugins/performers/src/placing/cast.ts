import {
  type Binding,
  type BindingType,
  createBinding,
  createObject,
  type EditContext,
  type ShowObject,
  type TrackType,
  type Vec3,
} from '@sequoia/sdk';
import { Color, Vector3 } from 'three';
import type { Clip } from '../animation/model';
import type { Performer, PerformerState } from '../model';

export interface PlacingTypes {
  performer: BindingType<Performer, PerformerState>;
  animation: TrackType<Clip, PerformerState>;
  pose: { id: string };
  blocking: { id: string };
}

/** Metres: between spots across, between rows, and the least that is left round each performer. */
const PITCH = 0.8;
const ROW = 1.5;
const ROOM = 1.2;
const ACROSS = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((n) => n * PITCH);
const COLORS = ['#ffd866', '#7fd1ff', '#ff9ecb', '#c6a8ff', '#ffb37a', '#8fe3dc', '#e8e8f0', '#9aa8ff'];

/** The performers of the song, in the order that they joined it. */
export const castOf = ({ performer }: PlacingTypes, { show, song }: EditContext): ShowObject<Performer>[] =>
  song.bindings.flatMap(({ type, object }) =>
    type === performer.id ? (show.objects.filter(({ id }) => id === object) as ShowObject<Performer>[]) : [],
  );

type Spot = [number, number, number];

/** As near the middle as there is room: in the main row or the one before it, and if possible in nobody's close-up. */
function freeSpot(taken: readonly Vec3[]): Spot {
  const free = ([x, , z]: Spot): boolean => taken.every((at) => Math.hypot(at[0] - x, at[2] - z) >= ROOM);
  const clear = (spot: Spot): boolean => taken.every((at) => Math.abs(at[0] - spot[0]) > PITCH / 2);
  const rows = (...depths: number[]): Spot[] =>
    depths.flatMap((z) => ACROSS.map((x): Spot => [x, 0, z])).filter(free);
  // The lead's close shots are taken from the middle of the front row.
  let spots = rows(0, ROW).filter(([x, , z]) => z === 0 || Math.abs(x) > PITCH);
  for (let back = 1; spots.length === 0; back++) spots = rows(-back * ROW);
  return spots.find(clear) ?? (spots[0] as Spot);
}

/** The one that is least like any that is worn, as it marks the performer on the board and the timeline. */
function freeColor(worn: readonly string[]): string | undefined {
  const vector = (color: string): Vector3 => new Vector3().setFromColor(new Color(color));
  const gap = (color: string): number =>
    Math.min(2, ...worn.map((one) => vector(one).distanceTo(vector(color))));
  return COLORS.toSorted((a, b) => gap(b) - gap(a))[0];
}

/** Adds a performer to the show and the song, with a spot, a name and a colour that nobody else has. */
export function hire(
  types: PlacingTypes,
  context: EditContext,
  name: string,
  data: Partial<Performer> = {},
): ShowObject<Performer> {
  const { show, song } = context;
  const cast = castOf(types, context);
  let unique = name;
  for (let n = 2; show.objects.some((one) => one.name === unique); n++) unique = `${name} ${n}`;
  const added = createObject(types.performer, unique, {
    ...data,
    position: freeSpot(cast.map((one) => one.data.position)),
    color: freeColor(cast.map((one) => one.data.color)),
  });
  show.objects.push(added);
  song.bindings.push(createBinding(added));
  return added;
}

/** A performer's binding in the song, which they join if they are not in it. */
export function bindingOf(performer: ShowObject, { song }: EditContext): Binding {
  const known = song.bindings.find(({ object }) => object === performer.id);
  const binding = known ?? createBinding(performer);
  if (!known) song.bindings.push(binding);
  return binding;
}
