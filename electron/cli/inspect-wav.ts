import { LtcDecoder, type LtcFrame, labelText } from '@sequoia/sdk/internal';
import { WavFile } from './wav-file';

const USUAL_RATES = [23.976, 24, 25, 29.97, 30];
/** Two machines' clocks differ by less than this, and 23.976 and 24 by more than twice as much. */
const RATE_TOLERANCE = 0.0004;
/** Once a channel has this many frames, the others are no longer read. */
const ENOUGH_FRAMES = 20;

/** What one channel has given so far. */
class ChannelReading {
  first: LtcFrame | undefined;
  last: LtcFrame | undefined;
  frames = 0;
  /** Within those frames. */
  samples = 0;
  /** Of the last block. */
  energy = 0;
  private readonly decoder: LtcDecoder;

  constructor(
    readonly channel: number,
    sampleRate: number,
  ) {
    this.decoder = new LtcDecoder(sampleRate, (frame) => {
      this.first ??= frame;
      this.last = frame;
      this.frames++;
      this.samples += frame.end - frame.start;
    });
  }

  write(samples: Float32Array): void {
    this.decoder.write(samples);
    this.energy = 0;
    for (let i = 0; i < samples.length; i += 7) this.energy += (samples[i] || 0) ** 2;
  }
}

/** LTC bleeds into the channels beside it, clearly enough to be read there too. Its own is the loudest. */
function bestOf(readings: readonly ChannelReading[]): ChannelReading[] {
  const most = Math.max(...readings.map(({ frames }) => frames));
  return readings
    .filter(({ frames }) => frames >= 0.9 * most)
    .sort((a, b) => b.energy - a.energy)
    .slice(0, 1);
}

const rounded = (value: number): number => Number(value.toFixed(3));

function ltcIn(wav: WavFile, onProgress: (share: number) => void): Record<string, unknown> {
  const { channels, sampleRate } = wav.format;
  let readings = Array.from({ length: channels }, (_, channel) => new ChannelReading(channel, sampleRate));
  let done = 0;
  for (const samplesOf of wav.blocks()) {
    for (const reading of readings) {
      const samples = samplesOf(reading.channel);
      reading.write(samples);
      done += samples.length / readings.length;
    }
    if (readings.some(({ frames }) => frames >= ENOUGH_FRAMES)) readings = bestOf(readings);
    onProgress(done / wav.samples);
  }
  const [best] = bestOf(readings);
  if (!best?.first || !best.last) return {};
  const { first, last, frames, samples, channel } = best;
  const measured = (frames * sampleRate) / samples;
  const fps = USUAL_RATES.find((rate) => Math.abs(measured / rate - 1) < RATE_TOLERANCE) ?? rounded(measured);
  return {
    ltc: { first: labelText(first), last: labelText(last), frames, fps },
    ltcChannel: channel + 1,
    ltcFromSecond: rounded(Math.max(0, first.start) / sampleRate),
  };
}

export interface WavListener {
  onProgress(share: number): void;
  onWarning(text: string): void;
}

/** A WAV's format and, if any channel has it, its timecode. `fps` is measured, and not read from flags. */
export function describeWav(path: string, { onProgress, onWarning }: WavListener): Record<string, unknown> {
  const wav = new WavFile(path);
  try {
    const { channels, sampleRate } = wav.format;
    const timecode = ltcIn(wav, onProgress);
    if (wav.misstated) onWarning('its header gives a wrong length, so it was read to its end');
    if (!timecode.ltc) onWarning(wav.samples === 0 ? 'it holds no sound' : 'no channel of it holds LTC');
    return { kind: 'wav', seconds: rounded(wav.samples / sampleRate), sampleRate, channels, ...timecode };
  } finally {
    wav.close();
  }
}
