import { LtcDecoder, type LtcFrame } from '../../../sdk/src/ltc/decoder';

declare const sampleRate: number;
declare const currentFrame: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof LtcReader): void;

/** `time`, at which it was sent, and the frames' `start` and `end` are in the audio context's seconds. */
export interface Decoded {
  frames: LtcFrame[];
  peak: number;
  time: number;
}

/** The level is reported this often where no frame is. It also keeps a fast shuttle's frames together. */
const REPORT_SECONDS = { least: 0.015, most: 0.1 };

/** Decodes one channel on the audio thread, which a busy page doesn't hold up. */
class LtcReader extends AudioWorkletProcessor {
  private readonly channel: number;
  private readonly decoder = new LtcDecoder(sampleRate, (frame) => this.note(frame));
  private decoded: Decoded = { frames: [], peak: 0, time: 0 };
  private written = 0;
  private reported = 0;

  constructor({ processorOptions }: { processorOptions: { channel: number } }) {
    super();
    this.channel = processorOptions.channel;
  }

  process([input]: Float32Array[][]): boolean {
    const samples = input?.[this.channel];
    if (!samples) return true;
    this.decoder.write(samples);
    this.written += samples.length;
    const { decoded } = this;
    for (const sample of samples)
      if (Math.abs(sample) > decoded.peak) decoded.peak = Math.min(1, Math.abs(sample));
    const wait = decoded.frames.length > 0 ? REPORT_SECONDS.least : REPORT_SECONDS.most;
    if (this.written - this.reported < wait * sampleRate) return true;
    decoded.time = (currentFrame + samples.length) / sampleRate;
    this.port.postMessage(decoded);
    this.decoded = { frames: [], peak: 0, time: 0 };
    this.reported = this.written;
    return true;
  }

  private note(frame: LtcFrame): void {
    const timeOf = (sample: number): number => (sample - this.written + currentFrame) / sampleRate;
    this.decoded.frames.push({ ...frame, start: timeOf(frame.start), end: timeOf(frame.end) });
  }
}

registerProcessor('ltc-reader', LtcReader);
