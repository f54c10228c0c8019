import type { LiveObjects } from '../evaluate/composer';
import type { Id, Show } from '../model/show';
import type { Registry } from '../plugin/registry';
import { type Ticks, ticks } from '../time/ticks';
import { type Anchor, type Instant, instantAt } from '../transport/anchor';
import { blendLive } from './blend-live';

/** Tape time runs with the host's clock while something happens, and skips the waits in between. */
export interface OnTape {
  tape: number;
}

/** From here on the transport had this anchor, and these takes were active, by binding. */
export interface Leg extends OnTape {
  /** The host's clock at `tape`. */
  clock: Ticks;
  anchor: Anchor;
  takes: Readonly<Record<Id, Id | null>>;
}

export interface LiveSample extends OnTape {
  live: unknown;
  /** It was reached gradually from the sample before. */
  blends: boolean;
}

/** Some of the show's past. Each list is in order, and begins with what held at the tape's start. */
export interface Tape {
  legs: Leg[];
  /** By object. */
  samples: Record<Id, LiveSample[]>;
}

/** With the document, all that decides how the show looked at one time. */
export interface Scene extends Instant {
  takes: Leg['takes'];
  live: LiveObjects;
}

/** The place of the last entry at or before a tape time; -1 if there is none. */
export function placeAt(entries: readonly OnTape[], tape: number): number {
  let [low, high] = [-1, entries.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((entries[middle] as OnTape).tape <= tape) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** What it takes to show any time from `from` to `to`. */
export function excerpt({ legs, samples }: Tape, from: number, to: number): Tape {
  const part = <Entry extends OnTape>(entries: Entry[]): Entry[] =>
    entries.slice(Math.max(0, placeAt(entries, from)), placeAt(entries, to) + 2);
  return {
    legs: part(legs),
    samples: Object.fromEntries(Object.entries(samples).map(([id, lane]) => [id, part(lane)])),
  };
}

const legAt = (legs: readonly Leg[], tape: number): Leg => legs[Math.max(0, placeAt(legs, tape))] as Leg;

export function instantOn({ legs }: Pick<Tape, 'legs'>, tape: number): Instant {
  const leg = legAt(legs, tape);
  return instantAt(leg.anchor, ticks(leg.clock + tape - leg.tape));
}

export function sceneAt({ legs, samples }: Tape, tape: number, show: Show, registry: Registry): Scene {
  const typeOf = (id: Id): string =>
    (
      show.objects.find((one) => one.id === id) ??
      show.songs.flatMap((song) => song.bindings).find((one) => one.id === id)
    )?.type ?? '';
  const live: Record<Id, unknown> = {};
  for (const [id, lane] of Object.entries(samples)) {
    const place = placeAt(lane, tape);
    const [from, to] = [lane[place], lane[place + 1]];
    if (!from) continue;
    const amount = to?.blends ? (tape - from.tape) / (to.tape - from.tape) : 0;
    live[id] =
      amount > 0 ? blendLive(registry.bindings.get(typeOf(id)), from.live, to?.live, amount) : from.live;
  }
  return { ...instantOn({ legs }, tape), takes: legAt(legs, tape).takes, live };
}
