import { Refusal } from '@sequoia/sdk';
import { splitOscPacket } from '@sequoia/sdk/device';
import { messageOf } from '@sequoia/sdk/internal';
import { fromBuffer, type OscArgOutputOrArray, type OscMessageOutput } from 'osc-min';

/** A bundle's commands run with nothing between them. */
const LONGEST_BUNDLE = 100;
const DEEPEST_ARRAY = 8;

/** Undefined for a type that no command could take, such as a blob. */
export type OscValue = string | number | boolean | null | undefined | OscValue[];

export interface OscMessage {
  address: string;
  values: OscValue[];
}

function plainValue(argument: OscArgOutputOrArray, depth = 0): OscValue {
  switch (argument.type) {
    case 'float':
      // 0.1 arrives as 0.10000000149.
      return Number.isInteger(argument.value) ? argument.value : Number(argument.value.toPrecision(7));
    case 'bigint':
      return Number(argument.value);
    case 'bang':
      return true;
    case 'array':
      if (depth === DEEPEST_ARRAY) throw new Error(`its arrays are nested more than ${DEEPEST_ARRAY} deep`);
      return argument.value.map((inner) => plainValue(inner, depth + 1));
    default:
      return typeof argument.value === 'object' && argument.value !== null ? undefined : argument.value;
  }
}

/** A packet's messages, in order. If any is malformed, all are refused. */
export function readPacket(packet: Uint8Array): OscMessage[] {
  try {
    const parts = splitOscPacket(packet);
    if (parts.length > LONGEST_BUNDLE) throw new Error(`its bundle has more than ${LONGEST_BUNDLE} messages`);
    return parts.map((part) => {
      if (part[0] !== '/'.charCodeAt(0)) throw new Error("it doesn't begin with an address");
      const { address, args } = fromBuffer(part) as OscMessageOutput;
      return { address, values: args.map((argument) => plainValue(argument)) };
    });
  } catch (error) {
    const cause = error instanceof RangeError ? 'its arguments are cut short' : messageOf(error);
    throw new Refusal(`A malformed packet was dropped: ${cause}`);
  }
}
