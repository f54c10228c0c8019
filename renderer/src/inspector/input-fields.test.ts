import { definePlugin, z } from '@sequoia/sdk';
import { Registry } from '@sequoia/sdk/internal';
import { expect, test } from 'vitest';
import { handInputsOf } from './input-fields';

function controlFor(value, title?) {
  const registry = new Registry();
  const plugin = definePlugin((builder) => {
    const binding = builder.registerBinding('thing', { restState: () => ({}) });
    builder.registerInput('main-level', { binding, value, title });
  });
  registry.add('test', plugin);
  const [input] = handInputsOf(registry, 'test.thing');
  return input && [input.title, input.field?.kind ?? 'press', input.initial];
}

test.each([
  ['a bounded number', z.number().min(-1).max(1), 'range', 0],
  ['a number with a default', z.number().min(0).max(1).default(0.5), 'range', 0.5],
  ['an open number', z.number(), 'number', undefined],
  ['a boolean', z.boolean(), 'boolean', false],
  ['an enum', z.enum(['slow', 'fast']), 'choice', undefined],
  ['null', z.null(), 'press', undefined],
  ['void', z.void(), 'press', undefined],
  ['an empty object', z.object({}), 'press', undefined],
])('%s gets a control', (_, value, kind, initial) => {
  expect(controlFor(value)).toEqual(['Main level', kind, initial]);
});

test('what is hidden, or is only for code to send, gets none', () => {
  const note = z.object({ pitch: z.int().default(60) });
  for (const value of [z.boolean().meta({ hidden: true }), z.array(z.number()), z.custom(), note])
    expect(controlFor(value)).toBeUndefined();
  expect(controlFor(note, 'Note')).toEqual(['Note', 'group', { pitch: 60 }]);
});
