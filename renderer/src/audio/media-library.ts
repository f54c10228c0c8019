import type { Id, Show } from '@sequoia/sdk';
import { type HostStatus, mentions, messageOf } from '@sequoia/sdk/internal';
import type { Decoder, MediaAccess, VideoFile } from '@sequoia/sdk/view';
import { download } from '../loading/download';
import { Loads } from '../loading/loads';
import { loadScene } from '../models/load-scene';
import type { Replica } from '../replica/replica';
import { Cell } from '../replica/signal';
import { Players } from '../video/players';
import { probeVideo } from '../video/video';

/** What it needs of a replica. An offscreen page has a snapshot in its place. */
interface Holder extends Pick<Replica, 'replaced' | 'readings' | 'nameOf'> {
  state: Pick<Cell<{ show: Show; anchor: { song: Id } } | null>, 'value' | 'subscribe'>;
  status: Pick<Cell<Pick<HostStatus, 'missingMedia' | 'reading'> | null>, 'value' | 'subscribe'>;
}

interface Entry {
  /** A decoder is here from when it begins. */
  decoded: WeakMap<Decoder<unknown>, unknown>;
  problem?: string;
  /** As the show had it when the file was fetched. */
  path?: string;
}

/** Decoded sound takes 23 MB a minute, so only the files that were wanted last are kept. */
const KEPT_FILES = 8;

/** Fetches and decodes the show's media on first use. */
export class MediaLibrary implements MediaAccess {
  /** Counts the files that have arrived or failed. */
  readonly settled = new Cell(0);
  readonly loads = new Loads();
  private readonly entries = new Map<Id, Entry>();
  /** Since the song was cued. */
  private readonly wanted = new Set<Id>();
  private readonly playing = new Set<Players>();
  private readonly context = new OfflineAudioContext(2, 1, 48_000);
  private readonly sound: Decoder<AudioBuffer> = async (file) =>
    this.context.decodeAudioData(await file.bytes());

  constructor(
    private readonly replica: Holder,
    private readonly onFault: (message: string) => void,
  ) {
    // A file that was missing may be back.
    replica.replaced.subscribe(() => {
      for (const [id, entry] of this.entries) if (entry.problem) this.entries.delete(id);
      // A copy of a show may have another file under the same id. The show itself arrives after this signal.
      queueMicrotask(() => {
        const others = [...this.entries].filter(([id, { path }]) => path !== this.pathOf(id));
        for (const [id] of others) this.entries.delete(id);
        if (others.length > 0) this.settled.set(this.settled.value + 1);
      });
    });
    let missing = replica.status.value?.missingMedia ?? [];
    replica.status.subscribe(() => {
      const before = missing;
      missing = replica.status.value?.missingMedia ?? [];
      const back = before.filter(
        (id) => !missing.includes(id) && (this.problem(id) || this.entries.get(id)?.path !== this.pathOf(id)),
      );
      for (const id of back) this.entries.delete(id);
      if (back.length > 0) this.settled.set(this.settled.value + 1);
    });
    let read = replica.readings.value;
    replica.readings.subscribe(() => {
      // The host has read another file under the same name, and what is drawn has to go with that.
      for (const [id, { source }] of Object.entries(replica.readings.value))
        if (read[id] && read[id].source !== source) this.entries.delete(id);
      read = replica.readings.value;
    });
    let song: Id | undefined;
    replica.state.subscribe(() => {
      // Only as another song is cued, so that the files of one song never push each other out.
      if (song === replica.state.value?.anchor.song) return;
      song = replica.state.value?.anchor.song;
      // What the last song wanted stays too: the next may have the same cast, or have had its own loaded early.
      // An object's own file, such as a performer's model, is wanted in the next song's first frame.
      const objects = replica.state.value?.show.objects;
      const passing = [...this.entries.keys()].filter((id) => !mentions(objects, id));
      for (const id of passing.slice(0, -KEPT_FILES)) if (!this.wanted.has(id)) this.entries.delete(id);
      this.wanted.clear();
    });
  }

  audio(id: Id): AudioBuffer | undefined {
    return this.decode(id, this.sound);
  }

  video(id: Id): VideoFile | undefined {
    return this.decode(id, probeVideo);
  }

  players(onFrame: () => void): Players {
    const players: Players = new Players(this, onFrame, () => this.playing.delete(players));
    this.playing.add(players);
    return players;
  }

  /** Whether any video in this window that should stand still has yet to show its exact frame. */
  get seeking(): boolean {
    return [...this.playing].some(({ seeking }) => seeking);
  }

  decode<Decoded>(id: Id, decoder: Decoder<Decoded>): Decoded | undefined {
    const entry: Entry = this.entries.get(id) ?? { decoded: new WeakMap() };
    this.entries.delete(id);
    this.entries.set(id, entry);
    this.wanted.add(id);
    if (!entry.decoded.has(decoder)) void this.load(id, entry, decoder);
    return entry.decoded.get(decoder) as Decoded | undefined;
  }

  problem(id: Id): string | undefined {
    return this.entries.get(id)?.problem;
  }

  private pathOf(id: Id): string {
    return this.replica.state.value?.show.media.find((media) => media.id === id)?.path ?? id;
  }

  private async load(id: Id, entry: Entry, decoder: Decoder<unknown>): Promise<void> {
    entry.decoded.set(decoder, undefined);
    const path = this.pathOf(id);
    entry.path = path;
    const url = `/media/${encodeURIComponent(id)}`;
    const name = this.replica.nameOf(id);
    try {
      if (this.replica.status.value?.missingMedia.includes(id))
        entry.problem = await Promise.resolve(`Missing media: ${path}`);
      else {
        const decoded = await this.loads.during(name, (tell) => {
          const bytes = (companion?: string): Promise<ArrayBuffer> =>
            download(companion ? `${url}?${new URLSearchParams({ companion })}` : url, tell);
          const warn = (cause: string): void => this.onFault(`${path} is shown without a picture: ${cause}`);
          return decoder({
            name,
            url,
            bytes,
            scene: (...plugins) => loadScene({ name, bytes, warn }, plugins),
          });
        });
        entry.decoded.set(decoder, decoded);
      }
    } catch (error) {
      entry.problem = `${path} can't be played: ${messageOf(error)}`;
      this.tellOnceRead(id, entry.problem);
    }
    this.settled.set(this.settled.value + 1);
  }

  /** A file that the host can't read either is told of once, in the host's words. */
  private tellOnceRead(id: Id, problem: string): void {
    const { status, readings } = this.replica;
    const tell = (): void => {
      if (status.value?.reading.includes(this.replica.nameOf(id))) return;
      stop();
      // The readings come in the same update as the status, and after it.
      queueMicrotask(() => readings.value[id]?.problem === undefined && this.onFault(problem));
    };
    const stop = status.subscribe(tell);
    tell();
  }
}
