import type { ObjectView } from '../evaluate/world';
import type { Ticks } from '../time/ticks';
import type { MediaAccess } from './media';

/** A stretch of the song that plays forward without a break. */
export interface SoundSpan {
  from: Ticks;
  to: Ticks;
  speed: number;
  /** The time on the audio context at which `from` is to sound. */
  when: number;
}

export interface SoundContext<Data = unknown, State extends object = object, Live = unknown> {
  object: ObjectView<Data, State, Live>;
  audio: BaseAudioContext;
  media: MediaAccess;
  /** Starts a source that is connected to `output`, and has the window stop it when the span is abandoned. */
  play(source: AudioBufferSourceNode, when: number, offset: number, duration: number): void;
  output: AudioNode;
}

/** Schedules all that an object sounds during a span. Runs only in the one window that has the audio. */
export type Sound<Data = unknown, State extends object = object, Live = unknown> = (
  span: SoundSpan,
  context: SoundContext<Data, State, Live>,
) => void;
