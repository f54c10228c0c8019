import { SAMPLE_RATE, type Sound } from './sound';

const HEADER_BYTES = 44;
const FRAME_BYTES = 4;

/** Encodes a 16-bit stereo PCM WAV file. Samples must be within ±1. */
export function encodeWav({ left, right }: Sound): Uint8Array {
  const dataBytes = left.length * FRAME_BYTES;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const view = new DataView(bytes.buffer);
  const writeTag = (offset: number, tag: string): void => {
    for (let index = 0; index < tag.length; index++) bytes[offset + index] = tag.charCodeAt(index);
  };

  writeTag(0, 'RIFF');
  view.setUint32(4, bytes.length - 8, true);
  writeTag(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // Size of the format chunk
  view.setUint16(20, 1, true); // Integer PCM
  view.setUint16(22, 2, true); // Channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * FRAME_BYTES, true);
  view.setUint16(32, FRAME_BYTES, true);
  view.setUint16(34, 16, true); // Bits per sample
  writeTag(36, 'data');
  view.setUint32(40, dataBytes, true);

  for (let frame = 0; frame < left.length; frame++) {
    const offset = HEADER_BYTES + frame * FRAME_BYTES;
    view.setInt16(offset, Math.floor((left[frame] ?? 0) * 32_767 + 0.5), true);
    view.setInt16(offset + 2, Math.floor((right[frame] ?? 0) * 32_767 + 0.5), true);
  }
  return bytes;
}
