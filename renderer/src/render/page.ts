import { type Id, mediaName } from '@sequoia/sdk';
import {
  Composer,
  newsFromBytes,
  type PageBrief,
  playingTracks,
  ReadingsFollower,
  StreamReplica,
} from '@sequoia/sdk/internal';
import { MediaLibrary } from '../audio/media-library';
import { t } from '../language/t';
import { download } from '../loading/download';
import { Notices } from '../notices/notices';
import type { ViewRegistry } from '../plugins/view-registry';
import { WindowPlugins } from '../plugins/window-plugins';
import { Cell, Signal } from '../replica/signal';

const MOST_NOTES = 200;
const LONGEST_NOTE = 1000;
const POLL_MS = 1;

const fetchBytes = async (folder: string, id: Id): Promise<Uint8Array> =>
  new Uint8Array(await download(`/${folder}/${encodeURIComponent(id)}`, () => {}));

/** The parts of an offscreen page: a window's, on a show that never changes and with no live state. */
export class Page {
  readonly notices = new Notices();
  readonly views: ViewRegistry;
  readonly media: MediaLibrary;
  readonly world: Composer;
  private readonly plugins: WindowPlugins;
  private readonly awaited = new Set<Promise<unknown>>();
  /** Counts what has been waited for. */
  private arrivals = 0;

  static async open(brief: PageBrief): Promise<Page> {
    const page = new Page(brief);
    const { readings } = page.world.registry;
    const follower = new ReadingsFollower(readings, {
      load: (id) => fetchBytes('readings', id),
      apply: (change) => change(),
    });
    await Promise.all([page.plugins.start(), ...[...document.fonts].map((font) => font.load())]);
    await follower.follow(brief.readings);
    page.world.load(brief.show, brief.song);
    return page;
  }

  private constructor({ show, song, plugins, readings, missingMedia }: PageBrief) {
    const { notices } = this;
    // A plugin's error that shows in the result comes as a fault too.
    this.plugins = new WindowPlugins({ plugins: new Cell(plugins), link: { send() {} } }, notices);
    this.views = this.plugins.views;
    this.world = new Composer(this.plugins.registry, { t });
    this.media = new MediaLibrary(
      {
        state: new Cell({ show, anchor: { song } }),
        status: new Cell({ missingMedia, reading: [] }),
        readings: new Cell(readings),
        replaced: new Signal(),
        nameOf: (id) => mediaName(show, id) ?? id,
      },
      notices.fault,
    );
    this.media.settled.subscribe(() => this.arrivals++);
    const streams: StreamReplica = new StreamReplica(({ key }) => {
      if (!show.media.some(({ id }) => id === key)) return;
      const hear = (bytes: Uint8Array): void => {
        const news = newsFromBytes(bytes);
        if (news.problem && !missingMedia.includes(key)) notices.fault(news.problem);
        streams.hear(news);
      };
      this.await(fetchBytes('samples', key).then(hear, () => {}));
    });
    this.plugins.registry.streams = streams;
  }

  /** All that went wrong, or was left out. */
  get notes(): string[] {
    const { world } = this;
    const items = world
      .allObjects()
      .flatMap((object) => (object.binding ? [object, object.take, ...playingTracks(object.binding)] : []));
    const faults = items.flatMap((item) => (item && world.faultOf(item.id)) ?? []);
    const all = [...new Set([...this.notices.faults.value, ...faults])];
    return all.slice(0, MOST_NOTES).map((note) => note.slice(0, LONGEST_NOTE));
  }

  /** Has `settle` wait for this too. */
  await(work: Promise<unknown>): void {
    this.awaited.add(work);
    void work.finally(() => {
      this.awaited.delete(work);
      this.arrivals++;
    });
  }

  /** Runs `attempt` again and again, until it has had at hand every file, stream and video frame that it asks for. */
  async settle(attempt: () => void): Promise<void> {
    const { media } = this;
    const busy = (): boolean =>
      this.awaited.size > 0 || media.loads.running.value.length > 0 || media.seeking;
    for (;;) {
      const { arrivals } = this;
      attempt();
      // A load is listed a moment after it is asked for.
      await Promise.resolve();
      await Promise.resolve();
      if (!busy() && arrivals === this.arrivals) return;
      do await new Promise((resume) => setTimeout(resume, POLL_MS));
      while (busy());
    }
  }
}
