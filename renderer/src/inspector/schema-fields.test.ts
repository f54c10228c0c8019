import { z } from '@sequoia/sdk';
import { expect, test } from 'vitest';
import { common, fieldsOf, MIXED, relevantFields, sharedFields, withObject } from './schema-fields';

test('each field gets the control that fits its schema', () => {
  const model = z.object({
    tint: z.string().meta({ format: 'color' }),
    level: z.number().min(0).max(1).default(1),
    lens: z.number().min(8).max(600).nullable(),
    cone: z.number().min(2).max(140).nullable().meta({ format: 'slider' }),
    count: z.int(),
    hold: z.int().min(0).meta({ format: 'time' }),
    who: z.string().nullable().meta({ format: 'object' }),
    media: z.string().meta({ format: 'file' }),
    mode: z.enum(['a', 'b']).nullable(),
    either: z.union([z.string().min(1), z.object({})]),
    place: z.tuple([z.number(), z.number(), z.number()]).default([0, 0, 0]),
    pair: z.tuple([z.number(), z.string()]),
    words: z.string().meta({ format: 'multiline' }),
    inner: z.string().nullable().meta({ format: 'song' }),
    path: z.string().meta({ hidden: true }),
  });
  expect(Object.fromEntries(fieldsOf(model).map(({ name, kind }) => [name, kind]))).toEqual({
    tint: 'color',
    level: 'range',
    lens: 'number',
    cone: 'range',
    count: 'number',
    hold: 'time',
    who: 'object',
    media: 'file',
    mode: 'choice',
    either: 'other',
    place: 'vector',
    pair: 'other',
    words: 'multiline',
    inner: 'song',
  });
  expect(fieldsOf(model)[1]).toMatchObject({ min: 0, max: 1, step: 0.01 });
});

test('lists and nested objects unfold, without their ids', () => {
  const model = z.object({ slots: z.array(z.object({ id: z.string(), on: z.boolean() }).nullable()) });
  expect(fieldsOf(model)).toMatchObject([
    { kind: 'list', entry: { kind: 'group', nullable: true, fields: [{ name: 'on', kind: 'boolean' }] } },
  ]);
});

test('models share only the fields that mean the same in each', () => {
  const gain = z.number().min(0).max(2);
  const one = z.object({ gain, move: z.enum(['push']), own: z.string() });
  const other = z.object({ move: z.enum(['clap']), gain });
  expect(sharedFields([one, other, one]).map(({ name }) => name)).toEqual(['gain']);
});

test('values that differ are mixed', () => {
  expect(common([{ x: 1 }, { x: 1 }])).toEqual({ x: 1 });
  expect(common([null, 0])).toBe(MIXED);
});

test('a field is shown only while it is relevant to every item', () => {
  const model = z.object({
    goal: z.enum(['look', 'rest']),
    who: z
      .string()
      .nullable()
      .meta({ when: { goal: ['look'] } }),
    part: z
      .string()
      .default('')
      .meta({ when: { goal: ['look'] }, unless: { who: [null], 'object.kind': ['fox'] } }),
  });
  const shown = (...all) =>
    relevantFields(
      fieldsOf(model),
      all.map((data) => ({ data })),
    ).map(({ name }) => name);
  expect(shown({ goal: 'look', who: 'mei' })).toEqual(['goal', 'who', 'part']);
  const onFox = withObject({ data: { goal: 'look', who: 'mei' } }, { data: { kind: 'fox' } });
  expect(shown(onFox.data)).toEqual(['goal', 'who']);
  expect(shown({ goal: 'look', who: null })).toEqual(['goal', 'who']);
  expect(shown({ goal: 'look', who: 'mei' }, { goal: 'rest', who: 'mei' })).toEqual(['goal']);
});
