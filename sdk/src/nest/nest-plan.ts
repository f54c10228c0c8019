import { muteAndSolo } from '../evaluate/mute-and-solo';
import { type SectionIndex, sectionIndex } from '../model/section-index';
import { type Id, playingTracks, type Section, type Sequence, type Show, type Track } from '../model/show';
import { type Registry, unusable } from '../plugin/registry';
import type { Nesting, TrackType } from '../plugin/types';
import { messageOf } from '../refusal';

const DEEPEST = 8;
/** Counting each lap of a loop, and what is nested in turn. */
const MOST_PLAYINGS = 10_000;

/** A section that plays another song. */
export interface Link extends Nesting {
  section: Section;
  child: Sequence;
  /** Its end, or that of the dissolve which keeps it alive. */
  until: number;
}

/** A playing track whose sections nest songs. */
export interface NestTrack {
  track: Track;
  type: TrackType;
  index: SectionIndex;
  audible: boolean;
  /** By the section's id. One that can't be played has none. */
  links: Map<Id, Link>;
}

export interface NestFault {
  song: Sequence;
  cause: string;
  /** An edit that would bring it about is refused. A missing song is not: deleting one is allowed. */
  forbidden: boolean;
}

interface Size {
  depth: number;
  playings: number;
}

function lapsOf({ section, until, child, speed, loop }: Link): number {
  return loop ? Math.ceil(((until - section.start) * Math.abs(speed)) / child.length) : 1;
}

/** Which songs of a show play which. What is left in it has no cycle, and is within the limits. */
export class NestPlan {
  /** Why a section's song isn't played, by the section's id. */
  readonly faults = new Map<Id, NestFault>();
  readonly revision: number;
  private readonly tracks = new Map<Sequence, NestTrack[]>();
  private readonly sizes = new Map<Sequence, Size>();

  constructor(
    readonly show: Show,
    readonly registry: Registry,
  ) {
    this.revision = registry.revision;
    for (const song of show.songs) this.tracks.set(song, this.read(song));
    const cycles = show.songs.flatMap((song) => {
      const children = new Set(this.linksOf(song).map(({ child }) => child));
      const looping = [...children].filter((child) => this.within(child).has(song));
      return this.linksOf(song).flatMap((link) => (looping.includes(link.child) ? { song, link } : []));
    });
    for (const { song, link } of cycles) {
      const cause =
        link.child === song
          ? `${song.name} can't contain itself`
          : `${song.name} can't contain itself, as it would through ${link.child.name}`;
      this.cut(song, link, cause);
    }
    for (const song of show.songs) this.measure(song);
  }

  tracksOf(song: Sequence): readonly NestTrack[] {
    return this.tracks.get(song) ?? [];
  }

  linksOf(song: Sequence): Link[] {
    return this.tracksOf(song).flatMap(({ links }) => [...links.values()]);
  }

  private read(song: Sequence): NestTrack[] {
    let passes: ReturnType<typeof muteAndSolo> | undefined;
    const found: NestTrack[] = [];
    for (const binding of song.bindings) {
      for (const track of playingTracks(binding)) {
        const type = this.registry.tracks.get(track.type);
        if (!type?.section.nests || unusable(track, type)) continue;
        passes ??= muteAndSolo(song);
        const index = sectionIndex(track);
        const links = index.sections.flatMap(
          (section, i) => this.link(song, type, section, index.ends[i] as number) ?? [],
        );
        const byId = new Map(links.map((link) => [link.section.id, link]));
        found.push({ track, type, index, audible: passes(binding)(track), links: byId });
      }
    }
    return found;
  }

  private link(song: Sequence, type: TrackType, section: Section, until: number): Link | undefined {
    if (unusable(section, type.section)) return undefined;
    try {
      const nesting = type.section.nests?.(section, song, this.show);
      if (!nesting) return undefined;
      const child = this.show.songs.find(({ id }) => id === nesting.song);
      if (!child) throw new Error('The nested sequence is missing');
      if (!Number.isFinite(1 / nesting.speed + nesting.speed))
        throw new Error('A nested sequence needs a speed');
      return { ...nesting, section, child, until };
    } catch (error) {
      this.faults.set(section.id, { song, cause: messageOf(error), forbidden: false });
      return undefined;
    }
  }

  /** A song, and all that it plays at any depth. */
  within(song: Sequence): Set<Sequence> {
    const found = new Set([song]);
    for (const one of found) for (const { child } of this.linksOf(one)) found.add(child);
    return found;
  }

  private measure(song: Sequence): Size {
    const known = this.sizes.get(song);
    if (known) return known;
    const size = { depth: 0, playings: 0 };
    for (const link of this.linksOf(song)) {
      const inner = this.measure(link.child);
      const playings = size.playings + lapsOf(link) * (1 + inner.playings);
      if (inner.depth >= DEEPEST) this.cut(song, link, `Sequences nest at most ${DEEPEST} deep`);
      else if (playings > MOST_PLAYINGS)
        this.cut(
          song,
          link,
          `A song plays at most ${MOST_PLAYINGS} nested sequences, counting each lap of a loop`,
        );
      else Object.assign(size, { depth: Math.max(size.depth, inner.depth + 1), playings });
    }
    this.sizes.set(song, size);
    return size;
  }

  private cut(song: Sequence, { section }: Link, cause: string): void {
    for (const { links } of this.tracksOf(song)) links.delete(section.id);
    this.faults.set(section.id, { song, cause, forbidden: true });
  }
}

const plans = new WeakMap<Show, NestPlan>();

/** Made once for each version of a show and of the plugins. */
export function nestPlan(show: Show, registry: Registry): NestPlan {
  const known = plans.get(show);
  if (known?.registry === registry && known.revision === registry.revision) return known;
  const plan = new NestPlan(show, registry);
  if (Object.isFrozen(show)) plans.set(show, plan);
  return plan;
}
