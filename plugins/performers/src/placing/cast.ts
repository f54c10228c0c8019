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
import type { Clip } from '../animation/model';
import type { Performer, PerformerState } from '../model';

export interface PlacingTypes {
  performer: BindingType<Performer, PerformerState>;
  animation: TrackType<Clip, PerformerState>;
  pose: { id: string };
}

/** Metres between spots, and the least that is left round each performer. */
const PITCH = 1.5;
const ROOM = 1.2;
const ACROSS = [0, 1, -1, 2, -2, 3, -3];
const COLORS = ['#ffd866', '#7fd1ff', '#ff9ecb', '#c6a8ff', '#ffb37a', '#8fe3dc', '#e8e8f0', '#9aa8ff'];

/** The performers of the song, in the order that they joined it. */
export const castOf = ({ performer }: PlacingTypes, { show, song }: EditContext): ShowObject<Performer>[] =>
  song.bindings.flatMap(({ type, object }) =>
    type === performer.id ? (show.objects.filter(({ id }) => id === object) as ShowObject<Performer>[]) : [],
  );

/** Centre stage, else the middle of the row before that, where nobody hides a newcomer; else outwards and back. */
function freeSpot(taken: readonly Vec3[]): [number, number, number] {
  const free = (x: number, z: number): boolean =>
    taken.every((at) => Math.hypot(at[0] - x, at[2] - z) >= ROOM);
  for (let row = 0; ; row++) {
    const depths = row === 0 ? [0, PITCH] : [-row * PITCH];
    for (const across of ACROSS)
      for (const z of depths) if (free(across * PITCH, z)) return [across * PITCH, 0, z];
  }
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
    color: COLORS.find((color) => cast.every((one) => one.data.color !== color)),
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
