import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from '@sequoia/sdk';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { KeymapFile } from './keymap-file';

const COMMANDS = new Map([
  ['camera.cut', { args: z.strictObject({ slot: z.int().max(10) }) }],
  ['record.toggle', { keys: [{ key: 'R' }] }],
]);
const RECORD = { key: 'F9', command: 'record.toggle' };

let folder: string;
let path: string;
let file: KeymapFile;

function open(text?: string | Buffer) {
  if (text !== undefined) writeFileSync(path, text);
  file = new KeymapFile(path, COMMANDS, () => {});
  file.meetWindow([{ id: 'view.palette', keys: [] }]);
  return file.state;
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'keymap '));
  path = join(folder, 'keymap.json');
});
afterEach(() => {
  file.close();
  rmSync(folder, { recursive: true });
});

it.each(['utf8', 'utf16le'])('reads a file as people save it, in %s', (encoding) => {
  const text =
    '\uFEFF// mine\r\n{"version": 1, "keys": [\r\n{"key": "shift+cmd+p", "command": "view.palette",},\r\n]}';
  expect(open(Buffer.from(text, encoding))).toMatchObject({
    problems: [],
    rules: [{ key: 'Ctrl+Shift+P', command: 'view.palette' }],
  });
});

it.each([
  ['{"key": "F1" "command": "record.toggle"}', 'a comma is missing'],
  ['{"key": "F1", "command": "record.toogle"}', 'no command "record.toogle"'],
  ['{"key": "Ctrl+Banana", "command": "record.toggle"}', 'no key "Ctrl+Banana"'],
  ['{"key": "F1", "command": "record.toggle", "when": "lunch"}', 'no context "lunch"'],
  ['{"key": "F1", "command": "camera.cut", "args": {"slot": 11}}', 'Bad arguments for camera.cut: slot'],
  ['{"key": "F1", "command": "camera.cut"}', 'Bad arguments for camera.cut: slot'],
  ['{"key": "F1", "command": "record.toggle", "wen": "editing"}', '"wen"'],
])('names the line of %s, uses the defaults and leaves the file', (entry, cause) => {
  const text = `{"keys": [\r\n${JSON.stringify(RECORD)},\r\n${entry}\r\n]}`;
  expect(open(text)).toMatchObject({
    rules: [],
    problems: [{ line: 3, message: expect.stringContaining(cause) }],
  });
  expect(() => file.saveRules(text, [RECORD])).toThrow('broken');
  expect(readFileSync(path, 'utf8')).toBe(text);
  file.saveText(text);
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(text);
});

it('keeps every key when a plugin that it names is stopped, as one that hangs on air is', () => {
  const commands = new Map([...COMMANDS, ['fog.blast', { keys: [{ key: 'F3', when: 'fogging' }] }]]);
  const rules = [
    RECORD,
    { key: 'F4', command: 'fog.blast', when: 'fogging' },
    { key: 'F5', command: 'fog.panel' },
  ];
  writeFileSync(path, JSON.stringify({ keys: rules }));
  file = new KeymapFile(path, commands, () => {});
  file.meetWindow([{ id: 'fog.panel', keys: [] }]);
  commands.delete('fog.blast');
  file.meetWindow([]);
  expect(file.state).toMatchObject({ rules, problems: [] });
});

it("doesn't guess at the format of a later release", () => {
  expect(open('{"version": 2, "keys": {}}').problems[0].message).toContain('later release');
});

it('keeps comments and spellings when rules come and go', () => {
  const { text, rules } = open(
    '{"keys": [\n  {"key": "f1", "command": "view.palette"}, // one\n  {"key": "f2", "command": "view.palette"} // two\n]}',
  );
  file.saveRules(text, [rules[1], RECORD]);
  expect(file.state.rules).toEqual([rules[1], RECORD]);
  expect(file.state.text).toMatch(/\/\/ one.*"f2".*\/\/ two/s);
  file.saveRules(file.state.text, []);
  expect(file.state).toMatchObject({ rules: [], problems: [] });
});

it('writes nothing until asked, and not over an edit from elsewhere', () => {
  const { text } = open();
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, '// only a comment');
  expect(() => file.saveRules(text, [RECORD])).toThrow('changed elsewhere');
  file.saveRules(file.state.text, [RECORD]);
  expect(file.state.rules).toEqual([RECORD]);
});
