import type { InputType } from '@sequoia/sdk';
import type { Registry } from '@sequoia/sdk/internal';
import { type Field, fieldFor } from './schema-fields';

/** An input that a person can work by hand. */
export interface HandInput {
  id: string;
  title: string;
  /** Undefined for an input that is only a press. */
  field: Field | undefined;
  /** What its control shows until it is first used. */
  initial: unknown;
}

function initialOf({ value: schema }: InputType, field: Field): unknown {
  const preset = schema.safeParse(field.kind === 'group' ? {} : undefined).data;
  if (preset !== undefined) return preset;
  if (field.kind === 'range') return Math.min(Math.max(0, field.min), field.max);
  return field.kind === 'group' ? {} : field.kind === 'boolean' ? false : undefined;
}

function describe(input: InputType): HandInput | undefined {
  const field = fieldFor(input.id.slice(input.id.indexOf('.') + 1), input.value);
  if (!field) return undefined;
  const named = { id: input.id, title: input.title ?? field.title };
  const takes = (value: unknown): boolean => input.value.safeParse(value).success;
  const press =
    field.kind === 'group'
      ? field.fields.length === 0 && takes({})
      : field.kind === 'other' && (takes(null) || takes(undefined)) && !takes({});
  if (press) return { ...named, field: undefined, initial: undefined };
  // A value with parts is for a command or a driver to send, unless its author has named it for people.
  if (['other', 'list', 'record', 'file'].includes(field.kind)) return undefined;
  if (field.kind === 'group' && input.title === undefined) return undefined;
  return { ...named, field, initial: initialOf(input, field) };
}

const described = new WeakMap<InputType, HandInput | undefined>();

export function handInputsOf(registry: Registry, bindingType: string): HandInput[] {
  return [...registry.inputs.values()].flatMap((input) => {
    if (input.binding.id !== bindingType) return [];
    if (!described.has(input)) {
      try {
        described.set(input, describe(input));
      } catch {
        // Its schema throws, so there is no telling what a control would send.
        described.set(input, undefined);
      }
    }
    return described.get(input) ?? [];
  });
}
