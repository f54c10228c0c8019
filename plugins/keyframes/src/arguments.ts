import {
  frameAt,
  frames,
  type ObjectView,
  parseTime,
  Refusal,
  snapToFrame,
  type World,
  z,
} from '@sequoia/sdk';
import { asValue, isOfKind, type Value } from './model';
import { asComponents, type Property, propertiesOf } from './properties';

export const objectArg = z.string().meta({ title: 'Object', description: 'A name or an id' });
export const propertyArg = z.string().meta({ title: 'Value' });
export const timeArg = z
  .union([z.string(), z.int()])
  .describe('A time in the song: 12.5s, 300f, a timecode, bar 17, or a number of ticks');

export function objectIn(world: World, wanted: string): ObjectView {
  const named = world.show.objects.filter(({ name }) => name === wanted);
  if (named.length > 1) throw new Refusal(`Several objects are called "${wanted}"; give the id of one`);
  const object = world.object(named[0]?.id ?? wanted);
  if (!object) throw new Refusal(`There is no object "${wanted}"`);
  return object;
}

export function propertyIn(object: ObjectView, id: string): Property {
  const properties = propertiesOf(object);
  const property = properties.get(id);
  if (property) return property;
  if (properties.size === 0) throw new Refusal(`${object.name} has no value that can have keys`);
  throw new Refusal(`${object.name} has no value "${id}"; it has ${[...properties.keys()].join(', ')}`);
}

/** The frame on screen, which is where a key is made when no time is given. */
export function playheadOf({ song, time }: World): number {
  return frames(frameAt(time, song.rate), song.rate);
}

/** Words land on the nearest frame, and ticks are taken as they are. */
export function timeIn(world: World, time: string | number | undefined): number {
  if (typeof time !== 'string') return time ?? playheadOf(world);
  return snapToFrame(parseTime(time, world.song), world.song.rate);
}

/** Without the noise that a conversion leaves, which would otherwise be saved and shown. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

/** A value as a key holds it. A rotation may be given as a quaternion. */
export function valueIn(property: Property, given: Value, near?: readonly number[]): Value {
  const { id, kind, components } = property;
  const quaternion = kind === 'rotation' && Array.isArray(given) && given.length === 4 && given.some(Boolean);
  if (!quaternion && !isOfKind(given, kind, components.length)) {
    if (kind === 'color') throw new Refusal(`${id} takes a colour such as #ff8800`);
    if (kind === 'number') throw new Refusal(`${id} takes one number`);
    throw new Refusal(`${id} takes a list of ${components.length} numbers`);
  }
  const numbers = asComponents(property, given, near).map(tidy);
  for (const [i, { min, max }] of components.entries()) {
    const value = numbers[i] ?? 0;
    if (value < min) throw new Refusal(`${id} can't be less than ${min}`);
    if (value > max) throw new Refusal(`${id} can't be more than ${max}`);
  }
  return asValue(kind, numbers);
}
