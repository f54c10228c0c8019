import type { KeyRule } from '@sequoia/sdk/internal';
import { createScanner, findNodeAtLocation, type Node } from 'jsonc-parser';
import { KEYMAP_VERSION, parseKeymapTree } from './read-keymap';

export const EMPTY_KEYMAP = `// Your differences from the default keys. Ctrl stands for Cmd on macOS.
//   add      { "key": "F9", "command": "camera.cut", "args": { "slot": 1 }, "when": "recording" }
//   replace  { "key": "F7", "unbind": "R", "command": "record.toggle" }
//   unbind   { "unbind": "Ctrl+Y", "command": "edit.redo" }
{
  "version": ${KEYMAP_VERSION},
  "keys": [
  ]
}
`;

function lineOf({ key, unbind, command, args, when, repeats }: KeyRule): string {
  return JSON.stringify({ key, unbind, command, args, when, repeats }, null, 1).replace(/\n */g, ' ');
}

function listIn(text: string): Node | undefined {
  const root = parseKeymapTree(text);
  return root && findNodeAtLocation(root, ['keys']);
}

/** Where the comma after an entry is, if it has one. */
function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function without(text: string, entry: Node): string {
  const comma = commaAfter(text, entry);
  const rest = comma === undefined ? text : text.slice(0, comma) + text.slice(comma + 1);
  const before = rest.slice(0, entry.offset);
  const after = rest.slice(entry.offset + entry.length);
  return (/^[ \t]*\r?\n/.test(after) ? before.replace(/\r?\n[ \t]*$/, '') : before) + after;
}

function withLine(text: string, line: string): string {
  const list = listIn(text);
  if (!list) return withLine(`${text}\n${EMPTY_KEYMAP}`.trimStart(), line);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const close = list.offset + list.length - 1;
  const last = list.children?.at(-1);
  let head = text.slice(0, close).trimEnd();
  if (last && commaAfter(text, last) === undefined) {
    const end = last.offset + last.length;
    head = `${head.slice(0, end)},${head.slice(end)}`;
  }
  return `${head}${newline}    ${line}${newline}  ${text.slice(close)}`;
}

/**
 * The text of a sound keymap, which holds `present`, changed to hold `wanted`. Comments and the entries that
 * stay are left as they were written, which jsonc-parser's `modify` doesn't do.
 */
export function writeRules(text: string, present: readonly KeyRule[], wanted: readonly KeyRule[]): string {
  const [had, want] = [present.map(lineOf), wanted.map(lineOf)];
  const dropped = (listIn(text)?.children ?? []).filter((_, i) => !want.includes(had[i] ?? ''));
  const kept = dropped.reduceRight(without, text);
  return want.filter((line) => !had.includes(line)).reduce(withLine, kept);
}
