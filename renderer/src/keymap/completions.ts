import { type CommandSummary, contextsOf, NAMED_KEYS } from '@sequoia/sdk/internal';
import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import { translate } from '../language/t';

const FIELDS = ['key', 'unbind', 'command', 'args', 'when', 'repeats'];
const KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', ...NAMED_KEYS];
const MODIFIERS = ['', 'Shift+', 'Ctrl+', 'Alt+', 'Ctrl+Shift+', 'Alt+Shift+', 'Ctrl+Alt+'];

interface Completions {
  /** The part of the text that a choice replaces, with its quotes. */
  from: number;
  to: number;
  choices: { text: string; detail?: string }[];
}

/** What may be written at a place in a keymap. */
export function completionsAt(
  text: string,
  offset: number,
  commands: readonly CommandSummary[],
): Completions {
  const { path, isAtPropertyKey, previousNode: node } = getLocation(text, offset);
  const inside =
    node && offset > node.offset && offset <= node.offset + node.length && text[node.offset] === '"';
  const word = /\w*$/.exec(text.slice(0, offset))?.[0] ?? '';
  // A string that isn't closed yet runs on into whatever follows it on the line.
  const closed = inside && /^"[^\s"]*"$/.test(text.slice(node.offset, node.offset + node.length));
  const range = inside
    ? { from: node.offset, to: closed ? node.offset + node.length : offset }
    : { from: offset - word.length, to: offset };
  const [top, index = 0, field] = path;
  const root = parseTree(text);
  const id: unknown = root && findNodeAtLocation(root, ['keys', index, 'command'])?.value;
  const command = commands.find((one) => one.id === id);

  const names = (): readonly string[] => {
    if (isAtPropertyKey && path.length === 1) return ['version', 'keys'];
    if (top !== 'keys') return [];
    if (isAtPropertyKey) return path.length === 3 ? FIELDS : Object.keys(command?.args.properties ?? {});
    if (field === 'when') return contextsOf(commands);
    if (field === 'unbind' && command) return command.keys.map(({ key }) => key);
    if (field !== 'key' && field !== 'unbind') return [];
    return MODIFIERS.flatMap((held) => KEYS.map((key) => held + key));
  };
  const choices =
    field === 'command' && !isAtPropertyKey
      ? commands.map((one) => ({ text: one.id, detail: translate(one.title) }))
      : names().map((name) => ({ text: name }));
  return { ...range, choices };
}
