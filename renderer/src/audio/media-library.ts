import type { Id } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import type { MediaAccess } from '@sequoia/sdk/view';
import type { Replica } from '../replica/replica';
import { Cell } from '../replica/signal';

interface Entry {
  buffer?: AudioBuffer;
  problem?: string;
}

/** Decoded sound takes 23 MB a minute, so only the files that were wanted last are kept. */
const KEPT_FILES = 8;

/** Fetches and decodes the show's media on first use. */
export class MediaLibrary implements MediaAccess {
  /** Counts the files that have arrived or failed. */
  readonly settled = new Cell(0);
  private readonly entries = new Map<Id, Entry>();
  private readonly decoder = new OfflineAudioContext(2, 1, 48_000);

  constructor(
    private readonly replica: Replica,
    private readonly onFault: (message: string) => void,
  ) {
    // A file that was missing may be back.
    replica.replaced.subscribe(() => {
      for (const [id, entry] of this.entries) if (entry.problem) this.entries.delete(id);
    });
    let song: Id | undefined;
    replica.state.subscribe(() => {
      // Only as another song is cued, so that the files of one song never push each other out.
      if (song === replica.state.value?.anchor.song) return;
      song = replica.state.value?.anchor.song;
      for (const id of [...this.entries.keys()].slice(0, -KEPT_FILES)) this.entries.delete(id);
    });
  }

  audio(id: Id): AudioBuffer | undefined {
    const known = this.entries.get(id);
    const entry = known ?? {};
    this.entries.delete(id);
    this.entries.set(id, entry);
    if (!known) void this.load(id, entry);
    return entry.buffer;
  }

  problem(id: Id): string | undefined {
    return this.entries.get(id)?.problem;
  }

  private async load(id: Id, entry: Entry): Promise<void> {
    const path = this.replica.state.value?.show.media.find((media) => media.id === id)?.path ?? id;
    try {
      if (this.replica.status.value?.missingMedia.includes(id))
        entry.problem = await Promise.resolve(`Missing media: ${path}`);
      else {
        const response = await fetch(`/media/${encodeURIComponent(id)}`);
        if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
        entry.buffer = await this.decoder.decodeAudioData(await response.arrayBuffer());
      }
    } catch (error) {
      entry.problem = `${path} can't be played: ${messageOf(error)}`;
      this.onFault(entry.problem);
    }
    this.settled.set(this.settled.value + 1);
  }
}
