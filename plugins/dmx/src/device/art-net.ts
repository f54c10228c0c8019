/** The packets of Art-Net 4. Art-Net™ Designed by and Copyright Artistic Licence. */

const ID = Buffer.from('Art-Net\0', 'latin1');
const OP = { poll: 0x2000, pollReply: 0x2100, dmx: 0x5000 };
const PROTOCOL_VERSION = 14;
/** Up to and including the MAC address. Later revisions add fields that a node may leave off. */
const SHORTEST_REPLY = 207;
const REPLY = { net: 18, subNet: 19, shortName: 26, longName: 44, portTypes: 174, swOut: 190 };
const CAN_OUTPUT = 0x80;

function packet(opCode: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  ID.copy(bytes);
  bytes.writeUInt16LE(opCode, 8);
  bytes.writeUInt16BE(PROTOCOL_VERSION, 10);
  return bytes;
}

/** `count` is how many were sent to the port-address before. Sequence 0 would turn ordering off, so it is skipped. */
export function artDmx(portAddress: number, count: number, levels: Uint8Array): Buffer {
  const length = levels.length + (levels.length % 2);
  const bytes = packet(OP.dmx, 18 + length);
  bytes[12] = (count % 255) + 1;
  bytes.writeUInt16LE(portAddress, 14);
  bytes.writeUInt16BE(length, 16);
  bytes.set(levels, 18);
  return bytes;
}

/** With no flags, it asks for one reply and no diagnostics. */
export const artPoll = (): Buffer => packet(OP.poll, 14);

export interface PollReply {
  name: string;
  /** The port-addresses of its DMX outputs. */
  outputs: number[];
}

function textAt(bytes: Buffer, start: number, length: number): string {
  const [text = ''] = bytes.toString('utf8', start, start + length).split('\0');
  return text.replace(/\p{Cc}/gu, ' ').trim();
}

/** `other` is Art-Net of another kind, such as a desk's levels. */
export function readPollReply(bytes: Buffer): PollReply | 'other' | 'malformed' {
  if (bytes.length < 10 || !ID.equals(bytes.subarray(0, 8))) return 'malformed';
  if (bytes.readUInt16LE(8) !== OP.pollReply) return 'other';
  if (bytes.length < SHORTEST_REPLY) return 'malformed';
  const upper = ((bytes.readUInt8(REPLY.net) & 0x7f) << 8) | ((bytes.readUInt8(REPLY.subNet) & 15) << 4);
  return {
    name: textAt(bytes, REPLY.longName, 64) || textAt(bytes, REPLY.shortName, 18),
    outputs: [0, 1, 2, 3]
      .filter((port) => bytes.readUInt8(REPLY.portTypes + port) & CAN_OUTPUT)
      .map((port) => upper | (bytes.readUInt8(REPLY.swOut + port) & 15)),
  };
}
