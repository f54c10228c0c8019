import { Refusal } from '@sequoia/sdk';

type Argument =
  | { type: 'integer' | 'float'; value: number }
  | { type: 'string'; value: string }
  | { type: 'true' }
  | { type: 'false' };

export interface Message {
  address: string;
  args: Argument[];
}

const WHOLE = /^[+-]?\d+$/;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A comma belongs to an address only within a pattern's braces. */
const ADDRESS = /^(?:\{[^\s{}]*\}|[^\s,])*/;
/** Text in quotes, which a word processor may have curled; or a word. */
const WORD = /["“]((?:\\.|[^\\"”])*)["”](?=\s|$)|\S+/gs;
const TRUTHS = new Map<string, Argument>([
  ['true', { type: 'true' }],
  ['\\T', { type: 'true' }],
  ['false', { type: 'false' }],
  ['\\F', { type: 'false' }],
]);

export const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };

export function checkAddress(address: string): string {
  if (address === '') throw new Refusal('It has no address yet');
  if (!address.startsWith('/')) throw new Refusal(`An address begins with /, and "${address}" doesn't`);
  if (/[\s#\p{Cc}]/u.test(address)) throw new Refusal(`An address has no space or #, and "${address}" does`);
  return address;
}

function integer(word: string): Argument {
  const value = Number(word);
  if (!WHOLE.test(word)) throw new Refusal(`"${word}" is not a whole number`);
  if (value < INT32.min || value > INT32.max)
    throw new Refusal(`${word} is too large for OSC; put it in quotes to send it as text`);
  return { type: 'integer', value };
}

function float(word: string): Argument {
  const value = Number(word);
  if (!NUMBER.test(word)) throw new Refusal(`"${word}" is not a number`);
  if (!Number.isFinite(Math.fround(value)))
    throw new Refusal(`${word} is too large for OSC; put it in quotes to send it as text`);
  return { type: 'float', value };
}

/** As in QLab: `3 0.5 word "two words" \T`. */
function spacedArguments(text: string): Argument[] {
  return [...text.matchAll(WORD)].map(([word, quoted]): Argument => {
    if (quoted !== undefined) return { type: 'string', value: quoted.replace(/\\(["”\\])/g, '$1') };
    if (/^["“]/.test(word)) throw new Refusal(`The text that begins ${word} needs a quote at its end`);
    if (NUMBER.test(word)) return WHOLE.test(word) ? integer(word) : float(word);
    return TRUTHS.get(word) ?? { type: 'string', value: word };
  });
}

/** As in grandMA3: `is,3,two words`. Text that comes last may have commas of its own. */
function listedArguments(text: string): Argument[] {
  const [types = '', ...values] = text.split(',');
  const args = [...types.trim()].map((type, i, all): Argument => {
    const truth = TRUTHS.get(`\\${type}`);
    if (truth) return truth;
    if (!'ifs'.includes(type)) throw new Refusal(`"${type}" is not one of the types i, f, s, T and F`);
    if (values.length === 0) throw new Refusal(`The types "${types}" need more values`);
    const value = values.splice(0, type === 's' && i === all.length - 1 ? Infinity : 1).join(',');
    if (type === 's') return { type: 'string', value };
    return type === 'i' ? integer(value.trim()) : float(value.trim());
  });
  if (values.some((value) => value.trim()))
    throw new Refusal(`There are more values than the types "${types}"`);
  return args;
}

/** Reads a message as it is typed, or refuses it with the cause. */
export function parseMessage(typed: string): Message {
  const text = typed.trim();
  if (text === '') throw new Refusal('It has no message yet, such as /cue/1/start');
  if (text.includes('\0')) throw new Refusal("OSC can't send a null character");
  const address = checkAddress(ADDRESS.exec(text)?.[0] || text);
  const rest = text.slice(address.length);
  return { address, args: rest.startsWith(',') ? listedArguments(rest.slice(1)) : spacedArguments(rest) };
}

function spellArgument(argument: Argument): string {
  if (!('value' in argument)) return argument.type;
  if (argument.type === 'string') return `"${argument.value.replace(/["”\\]/g, '\\$&')}"`;
  if (argument.type === 'integer') return String(argument.value);
  const digits = String(Number(argument.value.toPrecision(7)));
  return WHOLE.test(digits) ? `${digits}.0` : digits;
}

/** A message as it could be typed, so that each argument's type shows. */
export function spellMessage({ address, args }: Message): string {
  return [address, ...args.map(spellArgument)].join(' ');
}

/** Why something that was typed is refused, if it is. */
export function faultOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** It is sent as soon as a show is opened, so one to the app's own OSC input would let a show file arm the outputs. */
export function parseHeartbeat(text: string): Message {
  const message = parseMessage(text);
  if (message.address.startsWith('/sequoia/')) throw new Refusal("It can't be a command of this app");
  return message;
}
