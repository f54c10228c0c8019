import { expect, it } from 'vitest';
import { spellKey } from './key-spelling';
import { applyKeymap, conflictsOf } from './keymap';

const COMMANDS = [
  { id: 'step', keys: [{ key: 'ArrowLeft', args: { by: -1 }, repeats: true, when: 'editing' }] },
  { id: 'record', keys: [{ key: 'R' }] },
  { id: 'rejoin', keys: [{ key: 'Escape' }] },
  { id: 'close', keys: [{ key: 'Escape' }], conditional: true },
];
const keysOf = (rules) => Object.fromEntries(applyKeymap(COMMANDS, rules).map(({ id, keys }) => [id, keys]));

it.each([
  ['shift+cmd+p', 'Ctrl+Shift+P'],
  ['Option - left', 'Alt+ArrowLeft'],
  ['⌘⇧Z', 'Ctrl+Shift+Z'],
  ['ctrl++', 'Ctrl++'],
  ['ctrl+-', 'Ctrl+-'],
  ['shift+/', '?'],
  ['Numpad3', '3'],
  ['ctrl+', undefined],
  ['F25', undefined],
])('spells %s as %s', (written, name) => expect(spellKey(written)).toBe(name));

it('replaces a key and keeps what it does, or unbinds it', () => {
  const { step, record } = keysOf([
    { command: 'step', unbind: 'ArrowLeft', key: 'A' },
    { command: 'record', unbind: 'R' },
  ]);
  expect(step).toEqual([{ key: 'A', args: { by: -1 }, repeats: true, when: 'editing' }]);
  expect(record).toEqual([]);
});

it("reports one key in one context as a conflict, which the user's rule wins", () => {
  expect(conflictsOf(COMMANDS, [{ command: 'rejoin', key: 'R', when: 'recording' }])).toEqual([]);
  const rules = [{ command: 'rejoin', key: 'R' }];
  expect(conflictsOf(COMMANDS, rules).map((claims) => claims.map(({ id }) => id))).toEqual([
    ['rejoin', 'record'],
  ]);
  expect(keysOf(rules)).toMatchObject({ record: [], rejoin: [{ key: 'R' }, { key: 'Escape' }] });
});
