import { fromBuffer, type OscMessageOutput } from 'osc-min';

const BUNDLE = Buffer.from('#bundle\0');
/** The tag, and a time that VMC doesn't use. */
const HEADER = BUNDLE.length + 8;
const DEEPEST = 8;

/**
 * The messages of a packet, in order. It throws if any part is malformed. osc-min reads bundles too, but leaves
 * out their bad elements without a word, and those have to be counted.
 */
export function messagesIn(packet: Buffer, depth = 0): OscMessageOutput[] {
  if (!packet.subarray(0, BUNDLE.length).equals(BUNDLE)) return [fromBuffer(packet) as OscMessageOutput];
  if (depth === DEEPEST) throw new Error(`its bundles are nested more than ${DEEPEST} deep`);
  const messages: OscMessageOutput[] = [];
  let at = HEADER;
  while (at + 4 <= packet.length) {
    const end = at + 4 + packet.readUInt32BE(at);
    if (end <= packet.length) messages.push(...messagesIn(packet.subarray(at + 4, end), depth + 1));
    at = end;
  }
  if (at !== packet.length) throw new Error('its bundle is cut short');
  return messages;
}
