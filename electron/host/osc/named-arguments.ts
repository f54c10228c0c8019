import { Refusal, type z } from '@sequoia/sdk';
import { type CommandSummary, messageOf } from '@sequoia/sdk/internal';
import { parseMessage } from '../server/messages';
import type { OscValue } from './read-packet';

type Schema = z.core.JSONSchema.JSONSchema;
type Parameters = CommandSummary['args'];

/** Where arguments of these names are text, they are times, and a bare number is seconds. */
const TIMES = /^(at|to|from|by|start|end|length|preroll|downbeat|dissolve|easeIn|easeOut)$/;
const TRUTHS = new Map<unknown, boolean>([
  ...[1, '1', 'true', 'on', true].map((value): [unknown, boolean] => [value, true]),
  ...[0, '0', 'false', 'off', false].map((value): [unknown, boolean] => [value, false]),
]);
export const NUMERAL = /^[+-]?\d+(\.\d+)?$/;

/** Empty for a schema that takes anything. */
function typesOf({ type, anyOf, oneOf }: Schema = {}): string[] {
  const types = (anyOf ?? oneOf)?.flatMap((one) => typesOf(one)) ?? [type ?? []].flat();
  return types.map((one) => (one === 'integer' ? 'number' : one));
}

function fromJson(text: string, name: string): unknown {
  try {
    return parseMessage(text);
  } catch (error) {
    throw new Refusal(`${name}: ${messageOf(error).replace('The body', 'it')}`);
  }
}

/** Senders have few types, and a button often has one alone. What can't be made to fit is left for the command to refuse. */
function coerced(value: OscValue, name: string, schema: Schema): unknown {
  const types = typesOf(schema);
  const takes = (type: string): boolean => types.length === 0 || types.includes(type);
  if (value === undefined) throw new Refusal(`${name}: send a number, text, true or false`);
  if (value === null) return types.includes('null') ? null : undefined;
  if (typeof value === 'object') return value;
  if (typeof value === 'string' && /^\s*[[{]/.test(value) && (takes('array') || takes('object')))
    return fromJson(value, name);
  if (takes(typeof value)) return value;
  if (takes('number') && (typeof value === 'boolean' || NUMERAL.test(String(value)))) return Number(value);
  if (takes('boolean') && TRUTHS.has(value)) return TRUTHS.get(value);
  if (takes('string') && typeof value === 'number') return TIMES.test(name) ? `${value}s` : String(value);
  return takes('array') && typeof value === 'string' ? [value] : value;
}

/** Whether these values are a button going down or up. Undefined if they aren't a button's. */
export function buttonState(values: readonly OscValue[]): boolean | undefined {
  const [only] = values;
  return values.length === 1 && (typeof only === 'number' || typeof only === 'boolean')
    ? Boolean(only)
    : undefined;
}

/** Whether a lone 1 or 0 could mean nothing to a command but a button. */
export function takesNoNumber({ properties = {}, required = [] }: Parameters): boolean {
  const [first] = Object.values(properties);
  if (first === undefined) return true;
  const types = typesOf(first as Schema);
  return required.length === 0 && types.length > 0 && !types.includes('number') && !types.includes('boolean');
}

/** A command's arguments, from values in the order of its schema, or from one JSON object of them by name. */
export function namedArguments({ properties = {} }: Parameters, values: readonly OscValue[]): unknown {
  const schemas = Object.entries(properties as Record<string, Schema>);
  const [first] = values;
  if (values.length === 1 && typeof first === 'string' && /^\s*\{/.test(first)) {
    const [name = '', schema] = schemas[0] ?? [];
    const given = fromJson(first, 'arguments') as object;
    if (!typesOf(schema).includes('object') || name in given) return given;
  }
  if (values.length > schemas.length) {
    const names = schemas.map(([name]) => name).join(', ');
    throw new Refusal(names ? `too many arguments; it takes ${names}` : 'it takes no arguments');
  }
  return Object.fromEntries(
    schemas.slice(0, values.length).flatMap(([name, schema], i) => {
      const value = values[i] === '' ? undefined : coerced(values[i], name, schema);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
