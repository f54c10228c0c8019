import { freeze } from 'immer';
import { clipSection } from '../model/section-edits';
import { SectionIndex, sectionIndex } from '../model/section-index';
import {
  type Binding,
  type Id,
  playingTracks,
  type Section,
  type Sequence,
  type Show,
  type Track,
} from '../model/show';
import { type Registry, unusable } from '../plugin/registry';
import type { TrackType } from '../plugin/types';
import { ticks } from '../time/ticks';
import { Moments } from './moments';
import { Nest } from './nest';
import { type NestPlan, nestPlan } from './nest-plan';
import { Stretch } from './stretch';

/** A nested song's track, with its sections where they fall in the cued song. */
export interface LaidTrack {
  /** The object that plays it, or its binding's id. */
  player: Id;
  binding: Binding;
  track: Track;
}

/** A track's sections in the cued song's time. `starting` leaves out those that began before the stretch. */
function laidOut(stretch: Stretch, track: Track, starting: boolean): Section[] {
  const edges = [stretch.timeAt(stretch.start), stretch.timeAt(stretch.end)];
  return sectionIndex(track)
    .between(Math.min(...edges), Math.max(...edges) + 1)
    .flatMap((section) => {
      const times = [stretch.reaches(section.start), stretch.reaches(section.end)];
      const start = ticks(Math.min(...times));
      const end = ticks(Math.max(...times, start + 1));
      if (start >= stretch.end || (starting ? start < stretch.start : end <= stretch.start)) return [];
      const id = `${stretch.nest.key}${stretch.laps}${section.id}`;
      return clipSection({ ...section, id, start, end }, stretch.start, stretch.end);
    });
}

/** The parts of a section that no other covers. */
function uncovered(section: Section, others: SectionIndex): Section[] {
  const over = others.between(section.start, section.end);
  return [section.start, ...over.map(({ end }) => end)].flatMap((start, i) => {
    const end = over[i]?.start ?? section.end;
    return start < end ? clipSection(section, start, end) : [];
  });
}

/** What the cued song plays of other songs. */
export class Nests {
  private readonly whole: Stretch;
  private moments: Moments | undefined;
  private readonly cuts = new Map<string, SectionIndex>();
  private laidCues: LaidTrack[] | undefined;
  private cast: Map<Id, Binding> | undefined;

  constructor(
    plan: NestPlan,
    private readonly song: Sequence,
    private readonly registry: Registry,
  ) {
    this.whole = new Stretch(new Nest(plan, song));
  }

  get empty(): boolean {
    return this.whole.nest.tracks.length === 0;
  }

  /** For each object that plays a role, and each nested binding that has none, a binding with no tracks. */
  get players(): ReadonlyMap<Id, Binding> {
    this.cast ??= new Map(
      this.whole.nest
        .all()
        .flatMap(({ roles }) => roles)
        .map(({ player, original: { id, type, object } }) => [
          player,
          { id, type, object: object === null ? null : player, tracks: [], takes: [], activeTake: null },
        ]),
    );
    return this.cast;
  }

  /** The nesting tracks and the songs that they play. While these are the same, so is what is played. */
  get sources(): (Track | Sequence)[] {
    const { nest } = this.whole;
    return [...nest.tracks.map(({ track }) => track), ...new Set(nest.all().map(({ song }) => song))];
  }

  /** Each lap of a nested song that overlaps a range, silenced or not. */
  stretches(from: number, to: number): Stretch[] {
    return this.whole.within(from, to);
  }

  /** What is playing at a time, in the order it is evaluated. */
  at(time: number, unscaled = time): readonly Stretch[] {
    this.moments ??= new Moments(this.stretches(-Infinity, Infinity).filter(({ nest }) => nest.audible));
    return this.moments.at(time, unscaled);
  }

  /** The nested one-shots, each lap's as sections of their own. What plays in reverse has none. */
  get cues(): readonly LaidTrack[] {
    if (this.laidCues) return this.laidCues;
    const laid = new Map<string, LaidTrack>();
    const fires = (track: Track): boolean => {
      const type = this.registry.tracks.get(track.type);
      return type?.oneShot === true && !unusable(track, type);
    };
    for (const stretch of this.stretches(0, this.song.length).filter(({ rate }) => rate > 0)) {
      for (const role of stretch.nest.roles.filter(({ original }) => playingTracks(original).some(fires))) {
        const { player, binding, passes } = role;
        for (const track of playingTracks(binding).filter(fires)) {
          const id = stretch.nest.key + track.id;
          const muted = !stretch.nest.audible || !passes(track);
          const entry = laid.get(id) ?? { player, binding, track: { ...track, id, muted, sections: {} } };
          laid.set(id, entry);
          for (const section of laidOut(stretch, track, true)) entry.track.sections[section.id] = section;
        }
      }
    }
    this.laidCues = [...laid.values()].map((one) => ({ ...one, track: freeze(one.track, true) }));
    return this.laidCues;
  }

  /** An object's own cuts, and in their gaps those of nested songs. */
  withCuts(player: Id, type: TrackType, own: SectionIndex): SectionIndex {
    const key = `${player} ${type.id}`;
    const known = this.cuts.get(key);
    if (known) return known;
    const nested = this.stretches(0, this.song.length).flatMap((stretch) =>
      stretch.nest.roles
        .filter((role) => role.player === player && stretch.nest.audible)
        .flatMap(({ binding, passes }) =>
          playingTracks(binding).filter((one) => one.type === type.id && passes(one)),
        )
        .flatMap((track) => laidOut(stretch, track, false)),
    );
    const index =
      nested.length === 0
        ? own
        : new SectionIndex([...own.sections, ...nested.flatMap((one) => uncovered(one, own))]);
    this.cuts.set(key, index);
    return index;
  }
}

const made = new WeakMap<NestPlan, Map<Sequence, Nests>>();

/** Made once for each version of a show and of the plugins. */
export function nestsOf(show: Show, song: Sequence, registry: Registry): Nests {
  const plan = nestPlan(show, registry);
  const ofShow = made.get(plan) ?? new Map<Sequence, Nests>();
  const nests = ofShow.get(song) ?? new Nests(plan, song, registry);
  made.set(plan, ofShow.set(song, nests));
  return nests;
}
