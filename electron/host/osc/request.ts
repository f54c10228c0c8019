import { Refusal } from '@sequoia/sdk';
import type { CommandSummary } from '@sequoia/sdk/internal';
import { buttonState, NUMERAL, namedArguments, takesNoNumber } from './named-arguments';
import type { OscMessage } from './read-packet';

const ROOT = '/sequoia/';
const LONGEST_SHOWN = 120;

const addressOf = ({ id }: CommandSummary): string => ROOT + id.replaceAll('.', '/');

/** The command whose address this is, or begins with. */
export function commandAt(address: string, commands: readonly CommandSummary[]): CommandSummary | undefined {
  if (!address.startsWith(ROOT)) return undefined;
  const dotted = `${address.slice(ROOT.length).replaceAll('/', '.')}.`;
  const [longest] = commands
    .filter(({ id }) => dotted.startsWith(id) && dotted[id.length] === '.')
    .sort((a, b) => b.id.length - a.id.length);
  return longest;
}

/** The refusal of an address that is no command's, with what may have been meant. */
export function unknownAddress(address: string, commands: readonly CommandSummary[]): Refusal {
  const spelt = address
    .toLowerCase()
    .replace(/^\/(sequoia\/)?/, '')
    .replaceAll('/', '.');
  const meant = commands.find(({ id }) => id.length === spelt.length && id.toLowerCase() === spelt);
  if (meant) return new Refusal(`no command has this address; try ${addressOf(meant)}`);
  return new Refusal('no command has this address; camera.cut, say, is /sequoia/camera/cut');
}

/** What a message gives a command. Undefined for a button's release, which does nothing. */
export function argumentsFor(command: CommandSummary, { address, values }: OscMessage): unknown {
  const inAddress = address
    .slice(addressOf(command).length)
    .split('/')
    .flatMap((word) => (word === '' ? [] : NUMERAL.test(word) ? Number(word) : word));
  const down = buttonState(values);
  const bare = Object.keys(command.args.properties ?? {}).length === 0;
  const binary = Number(values[0]) === Number(down);
  const isButton =
    down !== undefined && (bare || inAddress.length > 0 || (binary && takesNoNumber(command.args)));
  if (isButton && !down) return undefined;
  return namedArguments(command.args, isButton ? inAddress : [...inAddress, ...values]);
}

/** A message for the window and the log, which never have a password. */
export function shownMessage({ address, values }: OscMessage, command: CommandSummary | undefined): string {
  if (command && 'password' in (command.args.properties ?? {})) return addressOf(command);
  // The values of an unknown address may be a password too, sent with a slip.
  const words = [address, ...(command ? values : []).map((value) => JSON.stringify(value) ?? '?')];
  const text = words.join(' ').replace(/\p{Cc}/gu, '?');
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}
