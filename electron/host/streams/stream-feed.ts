import { RecordWriter, type SampleStream, type StreamNews, type StreamRequest } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';

/** Samples are gathered for this long, which is half a frame. */
const GATHER_MS = 8;
/** Of one stream at a time, so that a long take doesn't hold up the cuts that share its way. */
const MOST_SAMPLES = 256;
const MOST_STREAMS = 4096;

interface Followed {
  stream: SampleStream | undefined;
  known: number;
  records: RecordWriter;
}

/** Sends one replica the streams that it has asked for, and then whatever is added to them. */
export class StreamFeed {
  private readonly followed = new Map<string, Followed | undefined>();
  private timer: NodeJS.Timeout | undefined;
  private readonly wake = (): void => {
    if (this.followed.size > 0) this.timer ??= setTimeout(() => this.pump(), GATHER_MS);
  };

  /** While the way is `crowded`, nothing is sent, and nothing is lost. */
  constructor(
    private readonly desk: Desk,
    private readonly send: (news: StreamNews) => void,
    private readonly crowded: () => boolean,
  ) {
    desk.streamFeeds.add(this.wake);
  }

  hear({ key, wanted }: StreamRequest): void {
    if (!wanted) this.followed.delete(key);
    else if (this.followed.size < MOST_STREAMS) this.followed.set(key, undefined);
    this.wake();
  }

  close(): void {
    clearTimeout(this.timer);
    this.desk.streamFeeds.delete(this.wake);
  }

  private pump(): void {
    this.timer = undefined;
    for (const [key, before] of this.followed) {
      const stream = this.desk.current?.streams.stream(key);
      const afresh = !before || before.stream !== stream;
      if (!afresh && before.known === (stream?.added ?? 0)) continue;
      if (this.crowded()) {
        this.wake();
        continue;
      }
      const now = afresh ? { stream, known: 0, records: new RecordWriter() } : before;
      const { samples, known } = stream?.since(now.known, MOST_SAMPLES) ?? { samples: [], known: 0 };
      now.known = known;
      this.followed.set(key, now);
      const whole = known === stream?.added;
      const [start, problem] = [stream?.samples[0]?.time, stream?.problem];
      this.send({ key, afresh, whole, start, problem, records: now.records.write(samples) });
      if (stream && !whole) this.wake();
    }
  }
}
