import { type ActiveSection, Refusal, type Section, template } from '@sequoia/sdk';
import { checkAddress, faultOf, parseMessage } from './message';
import type { Destination, ValueData } from './model';

/** What the driver has to know of the latest section that sets an address. */
export interface Source {
  section: Section<ValueData>;
  /** How long it has still to run, in ticks. */
  left: number;
  /** The value at its end, which no step falls on. */
  last: number;
}

export interface DestinationState {
  /** By address. One with no resting value is here only while a section sets it. */
  values: Readonly<Record<string, number>>;
  sources: Readonly<Record<string, Source>>;
}

export interface Resting {
  address: string;
  value: number;
  whole: boolean;
}

/** `/fader/1 0.5`, or `/page 2 int` to send whole numbers. */
export function parseResting(text: string): Resting {
  const whole = text.endsWith(' int');
  const { address, args } = parseMessage(whole ? text.slice(0, -' int'.length) : text);
  const [only] = args;
  if (args.length !== 1 || (only?.type !== 'float' && only?.type !== 'integer'))
    throw new Refusal(`"${text}" is not an address and one number, such as /fader/1 0.5`);
  return { address, value: only.value, whole };
}

/** Those that can be read; the others are the destination's problem. */
export function restingValues({ resting }: Destination): Resting[] {
  return resting.filter((text) => !faultOf(() => parseResting(text))).map(parseResting);
}

export function restState(data: Destination): DestinationState {
  return {
    values: Object.fromEntries(restingValues(data).map(({ address, value }) => [address, value])),
    sources: {},
  };
}

/** A ramp spans its section, however that is trimmed. */
function ramped({ data: { value, to }, section, elapsed }: ActiveSection<ValueData>): [number, number] {
  const length = section.end - section.start;
  const done = Math.min(length, elapsed - (section.offset ?? 0));
  return [value + (((to ?? value) - value) * done) / length, length - done];
}

/** An address with nothing below eases from 0. */
export const createTemplate = template<ValueData, DestinationState>((state, sections) => {
  const [values, sources] = [{ ...state.values }, { ...state.sources }];
  for (const active of sections) {
    const { data, section, weight } = active;
    const { address } = data;
    if (faultOf(() => checkAddress(address))) continue;
    const below = state.values[address] ?? 0;
    const [value, left] = ramped(active);
    values[address] = (values[address] ?? 0) + weight * (value - below);
    sources[address] = { section, left, last: section.easeOut ? below : (data.to ?? data.value) };
  }
  Object.assign(state, { values, sources });
});
