import { createHash } from 'node:crypto';
import { Packet } from 'sacn';

const AT = { sourceName: 44, priority: 108, options: 112, levels: 126 };
/** The field's last byte is its terminator. */
const LONGEST_NAME = 63;
const STREAM_TERMINATED = 0x40;

export interface SacnSource {
  cid: Buffer;
  sourceName: string;
  priority: number;
}

/** A UUID that an output keeps through restarts, and that a backup computer with the same show doesn't share. */
export function cidOf(computer: string, output: string): Buffer {
  const cid = createHash('sha1').update(`Sequoia Director\0${computer}\0${output}`).digest().subarray(0, 16);
  cid[6] = (cid.readUInt8(6) & 0x0f) | 0x50;
  cid[8] = (cid.readUInt8(8) & 0x3f) | 0x80;
  return cid;
}

/** An E1.31 data packet. `count` is how many were sent to the universe before. */
export function sacnData(
  { cid, sourceName, priority }: SacnSource,
  universe: number,
  count: number,
  levels: Uint8Array,
  terminated: boolean,
): Buffer {
  const bytes = new Packet({ cid, universe, sequence: count % 256, sourceName: '\0', payload: {} }).buffer;
  // The package pads a name by characters and not bytes, takes priority 0 for 100, and sets no options.
  bytes.write(sourceName, AT.sourceName, LONGEST_NAME, 'utf8');
  bytes[AT.priority] = priority;
  bytes[AT.options] = terminated ? STREAM_TERMINATED : 0;
  bytes.set(levels, AT.levels);
  return bytes;
}
