import { type Id, newId } from '../model/show';
import {
  liveKey,
  type PackedSample,
  SampleStream,
  type Stream,
  type StreamSample,
  type StreamSource,
  sampleAfter,
} from '../record/stream';
import type { StreamFile } from '../record/stream-recorder';
import type { Ticks } from '../time/ticks';

/** A rehearsal's streams, live and recorded. None is ever on a disk. */
export class MemoryStreams implements StreamSource {
  private readonly streams = new Map<string, SampleStream>();

  stream(key: string): Stream | undefined {
    return this.streams.get(key);
  }

  hear(
    object: Id,
    input: string,
    packed: PackedSample | 'dropout' | 'release',
    at: Ticks,
  ): StreamSample | undefined {
    const key = liveKey(object, input);
    const stream = this.streams.get(key) ?? new SampleStream();
    const sample = sampleAfter(stream.samples.at(-1), packed, at);
    if (sample) this.streams.set(key, stream).get(key)?.add(sample);
    return sample;
  }

  createFile(): StreamFile {
    const [media, stream] = [newId(), new SampleStream()];
    this.streams.set(media, stream);
    return { media, append: (sample) => stream.add(sample), close() {} };
  }
}
