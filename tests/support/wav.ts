/** A mono 16-bit WAV with a click on each beat, and a lower, louder one on each bar. */
export function clickTrack({ seconds, bpm = 120, offset = 0 }) {
  const rate = 22_050;
  const count = Math.round(seconds * rate);
  const bytes = Buffer.alloc(44 + count * 2);
  bytes.write('RIFF', 0);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.write('WAVEfmt ', 8);
  for (const [i, word] of [16, 0x10001, rate, rate * 2, 0x100002].entries())
    bytes.writeUInt32LE(word, 16 + i * 4);
  bytes.write('data', 36);
  bytes.writeUInt32LE(count * 2, 40);
  for (let i = Math.ceil(offset * rate); i < count; i++) {
    const beats = ((i / rate - offset) * bpm) / 60;
    const since = ((beats % 1) * 60) / bpm;
    const [pitch, level] = Math.floor(beats) % 4 === 0 ? [110, 28_000] : [880, 14_000];
    bytes.writeInt16LE(
      Math.round(level * Math.exp(-since * 40) * Math.sin(2 * Math.PI * pitch * since)),
      44 + i * 2,
    );
  }
  return bytes;
}
