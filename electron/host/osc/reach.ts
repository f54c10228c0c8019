import { Refusal } from '@sequoia/sdk';
import type { CommandSummary } from '@sequoia/sdk/internal';

/**
 * The app's commands that another machine may run, by their ids or the first words of those. Those left out run
 * code, open other shows, or change what this machine listens and sends to. So is any new one, until it is added.
 */
const FROM_ANYWHERE = new Set([
  ...['transport', 'record', 'rewind', 'replay', 'song', 'take', 'input', 'outputs', 'timecode.chase'],
  ...['edit', 'section', 'shots', 'range', 'part', 'version', 'tempo', 'marker', 'binding', 'track', 'group'],
  ...['show.save', 'show.rename', 'show.mode', 'exchange.cancel', 'render.cancel'],
]);
/** A plugin's command may take these too: the last two point a device elsewhere, or open a port. */
const PRIVATE_ARGUMENTS = ['path', 'password', 'host', 'port'];

/** `{ $file: path }` in any data adds that file to the show. */
const namesFile = (args: unknown): boolean => JSON.stringify(args).includes('"$file":');

/** OSC has no token, so whoever can reach the port may run the show, but not the machine. */
export function refuseFromAfar(
  { id, plugin, args: { properties = {} } }: CommandSummary,
  args: unknown,
): void {
  const [family = ''] = id.split('.');
  const listed = plugin !== undefined || FROM_ANYWHERE.has(family) || FROM_ANYWHERE.has(id);
  if (listed && !PRIVATE_ARGUMENTS.some((name) => name in properties) && !namesFile(args)) return;
  throw new Refusal('OSC has no password, so only this machine may use files, plugins, devices and settings');
}
