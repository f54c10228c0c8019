import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = '1,镜头\n2,Café\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a BOM and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['bare CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16LE with no BOM', utf16(TEXT)],
  ['UTF-16BE with no BOM', utf16(TEXT).swap16()],
])('reads %s, with nothing to note', (_, bytes) => {
  const notes = [];
  expect([decodeText(bytes, (note) => notes.push(note)), notes]).toEqual([TEXT, []]);
});

test.each([
  ['GBK', Buffer.from('312cbeb5cdb70d0a', 'hex'), '1,镜头\n'],
  // Both of these accents, with the letters after them, are also valid GBK.
  ['Windows-1252', Buffer.from('Caf\xe9s, Beyonc\xe9s', 'latin1'), 'Cafés, Beyoncés'],
  ['Windows-1252', Buffer.from('\x93Go\x94 \x80', 'latin1'), '“Go” €'],
])('guesses %s, and says so', (name, bytes, text) => {
  const notes = [];
  expect(decodeText(bytes, (note) => notes.push(note))).toBe(text);
  expect(notes).toEqual([expect.stringContaining(name)]);
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['UTF-16 that is cut short', utf16(`\uFEFF${TEXT}`).subarray(0, 7)],
])('refuses %s', (_, bytes) => {
  expect(() => decodeText(bytes, () => {})).toThrow(/not a text file/);
});
