import type { StreamNews, StreamRequest } from '../wire/streams';
import { SampleStream, type Stream, type StreamSource } from './stream';
import { RecordReader } from './stream-records';

/** A stream that nothing has asked for in this many sweeps is let go of. */
const IDLE_SWEEPS = 12;

interface Copy {
  /** Undefined until the host has answered. */
  held?: { stream: SampleStream; reader: RecordReader };
  /** It has caught up with the host's. */
  whole: boolean;
  idle: number;
}

/** A window's or a worker's copies of the host's streams. It follows only those that it is asked for. */
export class StreamReplica implements StreamSource {
  static readonly SWEEP_MS = 10_000;
  revision = 0;
  private readonly copies = new Map<string, Copy>();
  private asked = false;

  constructor(private readonly request: (request: StreamRequest) => void) {}

  stream(key: string): Stream | undefined {
    this.asked = true;
    const copy = this.copies.get(key);
    if (copy) copy.idle = 0;
    else {
      this.copies.set(key, { whole: false, idle: 0 });
      this.request({ type: 'stream', key, wanted: true });
    }
    return copy?.whole ? copy.held?.stream : undefined;
  }

  hear({ key, afresh, whole, start, problem, records }: StreamNews): void {
    const copy = this.copies.get(key);
    if (!copy) return;
    if (afresh) copy.held = { stream: new SampleStream(), reader: new RecordReader() };
    if (!copy.held) return;
    const { stream, reader } = copy.held;
    const [signal, wasWhole] = [stream.samples.at(-1)?.signal, copy.whole];
    for (const sample of reader.read(records)) stream.add(sample);
    if (start !== undefined) stream.dropBefore(start);
    stream.problem = problem;
    copy.whole = whole || (wasWhole && !afresh);
    if (copy.whole !== wasWhole || (copy.whole && (afresh || signal !== stream.samples.at(-1)?.signal)))
      this.revision++;
  }

  /** Call it every `SWEEP_MS`. A hidden window evaluates nothing, and has to have its streams when it is shown. */
  sweep(): void {
    if (!this.asked) return;
    this.asked = false;
    for (const [key, copy] of this.copies) {
      if (++copy.idle < IDLE_SWEEPS) continue;
      this.copies.delete(key);
      this.request({ type: 'stream', key, wanted: false });
    }
  }

  /** For a new connection, which knows nothing of what was wanted. */
  forget(): void {
    this.copies.clear();
    this.revision++;
  }
}
