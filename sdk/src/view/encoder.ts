import type { Rate } from '../time/rate';

export interface EncoderContext {
  /** Holds the picture at each `addFrame`. Its sides are even. */
  canvas: HTMLCanvasElement;
  rate: Rate;
  /** How many frames will come. */
  frames: number;
  /** Of the sound, which is stereo. */
  sampleRate: number;
  /** Puts bytes in the file, over any that are there. The file gets its name only once `finish` has resolved. */
  write(bytes: Uint8Array<ArrayBuffer>, position: number): Promise<void>;
  /** Tells the user of something that had to be done another way. */
  note(text: string): void;
}

/** One file being written. No call is made until the last has resolved. */
export interface Encoding {
  /** Frame `index` lasts from `index / rate` seconds to the next. They come in order, from 0. */
  addFrame(index: number): Promise<void>;
  /** The next piece of the sound, which comes just ahead of its frames. */
  addSound(sound: AudioBuffer): Promise<void>;
  finish(): Promise<void>;
}

/** Writes program as a kind of video file, in a page of its own. To refuse, throw a `Refusal`. */
export interface Encoder {
  title: string;
  /** Lower case, without the dot. */
  extension: string;
  open(context: EncoderContext): Promise<Encoding>;
}
