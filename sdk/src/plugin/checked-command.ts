import { spellKey } from '../keymap/key-spelling';
import type { KeyBinding } from './command';

const ID = /^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)*$/i;

/** A plugin's command with its keys spelt the one way. Type errors don't stop a build, so nothing is assumed. */
export function checkedCommand<Command extends { title: string; keys?: readonly KeyBinding[] }>(
  id: string,
  command: Command,
): Command {
  if (!ID.test(id)) throw new Error(`"${id}" is not a command id; write one like "camera.cut"`);
  if (typeof command.title !== 'string') throw new Error(`"${id}" needs a title`);
  const misfit = new Error(`"${id}" needs its keys as a list, such as [{ key: 'Ctrl+Alt+J' }]`);
  if (command.keys !== undefined && !Array.isArray(command.keys)) throw misfit;
  const keys = command.keys?.map((binding: KeyBinding) => {
    if (typeof binding?.key !== 'string') throw misfit;
    const key = spellKey(binding.key);
    if (!key) throw new Error(`"${id}" has the key "${binding.key}", and there is no such key`);
    return { ...binding, key };
  });
  return { ...command, keys };
}
