import { type BindingType, type ObjectView, type Rotation, z } from '@sequoia/sdk';
import {
  COLOR,
  type Curve,
  clamp,
  componentsOf,
  isOfKind,
  type Kind,
  MOST_COMPONENTS,
  type Value,
} from './model';
import { toDegrees } from './rotation';

type Schema = z.core.JSONSchema.JSONSchema;

/** One of a property's numbers. */
interface Component {
  /** Empty if it is the only one. */
  name: string;
  min: number;
  max: number;
  whole: boolean;
}

/** A value of an object's state that can have keys. */
export interface Property {
  id: string;
  path: readonly string[];
  kind: Kind;
  title: string;
  unit: string;
  components: readonly Component[];
}

const DEEPEST = 4;
const ROTATION_NAME = /(rotation|quaternion|orientation)$/i;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function kindOf(value: unknown, name: string, schema?: Schema): Kind | undefined {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'string') return COLOR.test(value) ? 'color' : undefined;
  if (!Array.isArray(value) || value.length === 0 || value.length > MOST_COMPONENTS) return undefined;
  if (!value.every((one) => typeof one === 'number')) return undefined;
  // Four numbers might as well be a colour with alpha, so it takes a name or a format to make them a quaternion.
  return value.length === 4 && (schema?.format === 'rotation' || ROTATION_NAME.test(name))
    ? 'rotation'
    : 'vector';
}

/** Whether it, or anything in it, could have keys. */
export function hasProperties(state: object, depth = 1): boolean {
  return Object.entries(state).some(([name, value]) =>
    isRecord(value) ? depth < DEEPEST && hasProperties(value, depth + 1) : kindOf(value, name) !== undefined,
  );
}

const schemaIn = (schema: unknown): Schema | undefined => (isRecord(schema) ? schema : undefined);
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function inWords(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function componentsFor(kind: Kind, size: number, schema?: Schema): Component[] {
  const free = { min: -Infinity, max: Infinity, whole: false };
  if (kind === 'rotation') return [...'XYZ'].map((name) => ({ ...free, name }));
  if (kind === 'color') return [...'RGB'].map((name) => ({ name, min: 0, max: 255, whole: true }));
  return Array.from({ length: size }, (_, i) => {
    const own = kind === 'number' ? schema : schemaIn(schema?.prefixItems?.[i] ?? schema?.items);
    const bound = (...given: unknown[]): number | undefined => given.find((one) => typeof one === 'number');
    return {
      name: kind === 'number' ? '' : (own?.title ?? (size <= 4 ? 'XYZW'.charAt(i) : String(i + 1))),
      min: bound(own?.minimum, own?.exclusiveMinimum) ?? free.min,
      max: bound(own?.maximum, own?.exclusiveMaximum) ?? free.max,
      whole: own?.type === 'integer',
    };
  });
}

/** `schemas` are what describes `state`, the first outranking the second. */
function propertiesIn(state: object, schemas: readonly (Schema | undefined)[], above: string[]): Property[] {
  return Object.entries(state).flatMap(([name, value]): Property[] => {
    const described = schemas.map((one) => schemaIn(one?.properties?.[name]));
    const schema = described.find(Boolean);
    const path = [...above, name];
    if (described[0]?.hidden || name.includes('.')) return [];
    if (isRecord(value)) return path.length < DEEPEST ? propertiesIn(value, described, path) : [];
    const kind = kindOf(value, name, schema);
    if (!kind) return [];
    const components = componentsFor(kind, componentsOf(value as Value).length, schema);
    const title = schema?.title ?? inWords(path.join(' '));
    const unit = kind === 'rotation' ? '°' : (textOf(schema?.unit) ?? '');
    return [{ id: path.join('.'), path, kind, title, unit, components }];
  });
}

type Properties = ReadonlyMap<string, Property>;

const known = new WeakMap<
  BindingType,
  { schemas: (Schema | undefined)[]; byData: WeakMap<object, Properties> }
>();

/** By id, in the order of the state. They are kept for each version of the object's data. */
export function propertiesOf({ bindingType: type, data }: ObjectView): Properties {
  let ofType = known.get(type);
  if (!ofType) {
    const schemas = [type.stateModel, type.model].map(
      (model) => model && z.toJSONSchema(model, { io: 'input', unrepresentable: 'any' }),
    );
    ofType = { schemas, byData: new WeakMap() };
    known.set(type, ofType);
  }
  const version = isRecord(data) ? data : type;
  let properties = ofType.byData.get(version);
  if (!properties) {
    properties = new Map(propertiesIn(type.restState(data), ofType.schemas, []).map((one) => [one.id, one]));
    ofType.byData.set(version, properties);
  }
  return properties;
}

/** Undefined if the object has lost the value that a curve is for, or it is now of another kind. */
export function propertyFor(object: ObjectView, { property: id, kind, keys }: Curve): Property | undefined {
  const property = propertiesOf(object).get(id);
  const first = keys[0]?.value ?? 0;
  return property?.kind === kind && isOfKind(first, kind, property.components.length) ? property : undefined;
}

export function readAt(from: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, name) => (isRecord(inner) ? inner[name] : undefined), from);
}

/** Replaces what lies along the path, since a state's values may not be changed in place. */
export function writeAt(target: object, [name = '', ...deeper]: readonly string[], value: unknown): void {
  const record = target as Record<string, unknown>;
  const inner = deeper.length > 0 ? { ...(record[name] as object) } : undefined;
  if (inner) writeAt(inner, deeper, value);
  record[name] = inner ?? value;
}

export function withinBounds({ components }: Property, numbers: readonly number[]): number[] {
  return components.map(({ min, max, whole }, i) => {
    const value = numbers[i] ?? 0;
    return clamp(whole ? Math.round(value) : value, min, max);
  });
}

/** A state's value as a key would have it. A quaternion becomes the degrees that are nearest to `near`. */
export function asComponents(
  { kind }: Property,
  value: unknown,
  near?: readonly number[],
): readonly number[] {
  const components = componentsOf(value as Value);
  return kind === 'rotation' && components.length === 4
    ? toDegrees(components as Rotation, near)
    : components;
}

/** The angles that the object's own settings have for a rotation, so that its keys are spelt alike. */
export function ownDegrees({ data }: ObjectView, { path }: Property): readonly number[] {
  const own = readAt(data, path);
  return Array.isArray(own) && own.length === 3 ? own : [];
}
