import { freeze } from 'immer';
import { z } from 'zod';
import { allTracks, type Binding, type Id, type Item, type ShowObject, type Track } from '../model/show';
import { type Registry, unusable } from '../plugin/registry';

/** Who stands in for whom, by id. */
export type StandIns = (id: Id) => Id;

interface Schema {
  format?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

const schemas = new WeakMap<z.ZodType, Schema | undefined>();

/** Undefined for a model that can't refer to an object. */
function schemaOf(model: z.ZodType): Schema | undefined {
  if (!schemas.has(model)) {
    const schema = z.toJSONSchema(model, { unrepresentable: 'any' }) as Schema;
    schemas.set(model, JSON.stringify(schema).includes('"format":"object"') ? schema : undefined);
  }
  return schemas.get(model);
}

/** The value itself where nothing in it changes. */
function rebound(value: unknown, schema: Schema | undefined, standIn: StandIns): unknown {
  if (!schema) return value;
  const variants = [schema, ...(schema.anyOf ?? [])];
  if (typeof value === 'string')
    return variants.some(({ format }) => format === 'object') ? standIn(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  let result = value;
  for (const [key, before] of Object.entries(value)) {
    const inner = variants
      .map((one) => (Array.isArray(value) ? one.items : one.properties?.[key]))
      .find(Boolean);
    const after = rebound(before, inner, standIn);
    if (after !== before)
      result = Object.assign(Array.isArray(result) ? [...result] : { ...result }, { [key]: after });
  }
  return result;
}

function withData<One extends Item>(item: One, data: unknown): One {
  return data === item.data ? item : { ...item, data };
}

/** A binding whose tracks refer to the stand-ins of the objects that they did, and that is itself on its object's. */
export function recastBinding(
  binding: Binding,
  standIn: StandIns,
  objects: readonly ShowObject[],
  registry: Registry,
): Binding {
  const object = binding.object === null ? null : standIn(binding.object);
  const [from, to] = [binding.object, object].map((id) => objects.find((one) => one.id === id));
  const recast = (track: Track): Track => {
    const type = registry.tracks.get(track.type);
    if (!type || unusable(track, type)) return track;
    const schema = schemaOf(type.section.model);
    const adapt = from && to && from !== to ? type.section.recast : undefined;
    const own = withData(track, rebound(track.data, schemaOf(type.model), standIn));
    if (!schema && !adapt) return own;
    const sections = Object.values(track.sections).map((section) => {
      if (unusable(section, type.section)) return section;
      const data = rebound(section.data, schema, standIn);
      return withData(section, adapt ? adapt(data, from?.data, to?.data) : data);
    });
    if (sections.every((one) => one === track.sections[one.id])) return own;
    return freeze({ ...own, sections: Object.fromEntries(sections.map((one) => [one.id, one])) }, true);
  };
  const result = {
    ...binding,
    object,
    tracks: binding.tracks.map(recast),
    takes: binding.takes.map((take) => ({ ...take, tracks: take.tracks.map(recast) })),
  };
  const before = allTracks(binding);
  const same = object === binding.object && allTracks(result).every((track, i) => track === before[i]);
  return same ? binding : result;
}
