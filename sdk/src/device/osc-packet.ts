const BUNDLE = [...'#bundle\0'].map((letter) => letter.charCodeAt(0));
/** The tag and a time. */
const HEADER = BUNDLE.length + 8;
const DEEPEST = 8;

function split(packet: Uint8Array, depth: number): Uint8Array[] {
  if (BUNDLE.some((byte, i) => packet[i] !== byte)) return [packet];
  if (depth === DEEPEST) throw new Error(`its bundles are nested more than ${DEEPEST} deep`);
  const sizes = new DataView(packet.buffer, packet.byteOffset, packet.length);
  const messages: Uint8Array[] = [];
  let at = HEADER;
  while (at + 4 <= packet.length) {
    const end = at + 4 + sizes.getUint32(at);
    if (end <= packet.length) messages.push(...split(packet.subarray(at + 4, end), depth + 1));
    at = end;
  }
  if (at !== packet.length) throw new Error('its bundle is cut short');
  return messages;
}

/**
 * The bytes of each message in an OSC packet, in order, whatever the times of its bundles. It throws if a bundle is
 * malformed. Decode them one by one: given a whole bundle, `osc-min` leaves out the bad messages without a word.
 */
export function splitOscPacket(packet: Uint8Array): Uint8Array[] {
  return split(packet, 0);
}
