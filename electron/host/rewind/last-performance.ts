import {
  type Id,
  Refusal,
  type Sequence,
  type Show,
  type StreamSample,
  snapToFrame,
  type Ticks,
} from '@sequoia/sdk';
import { buildTakeRecorders, type TakeRecorder } from '@sequoia/sdk/internal';
import { produce } from 'immer';
import type { Lookout } from '../session/lookout';
import type { Session } from '../session/session';
import type { PastInput, Performed } from './history';

/** A stretch of one pass, from the first input that no take has. */
export interface Performance {
  entries: [Performed, ...Performed[]];
  reached: Ticks;
  /** The armed objects that were played. */
  objects: ReadonlySet<Id>;
  /** The first entry that is no dense sample. Motion capture flows all the time, and doesn't move that start. */
  byHand: Performed | undefined;
  /** Those of the objects that were played only by dense samples. */
  streamed: ReadonlySet<Id>;
}

/** The recorders that could be made in a song, armed or not. Only a recorder can say which inputs it takes. */
function tryRecorders(session: Session, lookout: Lookout, entry: Performed): TakeRecorder[] {
  const world = lookout.at(session.show, {}, entry);
  return buildTakeRecorders(world, () => true).filter((recorder) => {
    try {
      return produce(world.song, (draft: Sequence) => recorder.open(draft));
    } catch {
      return false;
    }
  });
}

/** Runs of entries that share a pass, the latest first. */
function passesOf(entries: readonly Performed[]): Performed[][] {
  const passes: Performed[][] = [];
  for (const entry of entries) {
    const latest = passes.at(-1);
    if (latest?.[0]?.pass === entry.pass) latest.push(entry);
    else passes.push([entry]);
  }
  return passes.reverse();
}

const takesIn = (show: Show): Set<Id | undefined> =>
  new Set(show.songs.flatMap((song) => song.bindings.flatMap(({ takes }) => takes.map(({ id }) => id))));

/** The latest pass in which the song played on after something recordable was done. Refuses if there is none. */
export function lastPerformance(session: Session, lookout: Lookout, since: number, now: Ticks): Performance {
  const { show, services } = session;
  const { history } = session.rewinder;
  const takes = takesIn(show);
  const tried = new Map<Id, TakeRecorder[]>();
  for (const all of passesOf(history.performed.filter(({ tape }) => tape >= since))) {
    const [opening] = all as [Performed];
    const song = show.songs.find(({ id }) => id === opening.song);
    if (!song) continue;
    const arming = new Map<Id, boolean>();
    const isArmed = (id: Id, entry: Performed): boolean => {
      if (!arming.has(id)) {
        const world = lookout.at(show, session.live.objects, entry);
        const object = world.object(id);
        arming.set(id, object !== undefined && session.isArmed(object, world));
      }
      return arming.get(id) === true;
    };
    // A signal is there whether or not anyone performs, so it counts only while it is armed and the song plays.
    const pass = all.filter((entry) => {
      const [{ dense, object, value }] = entry.inputs as [PastInput];
      if (!dense) return true;
      if (!arming.has(object) && (value as StreamSample).signal !== 'on') return false;
      return isArmed(object, entry) && dense === 'playing';
    });
    const recorders = tried.get(song.id) ?? tryRecorders(session, lookout, opening);
    tried.set(song.id, recorders);
    const recorderOf = ({ type, object }: PastInput): TakeRecorder | undefined => {
      const input = services.registry.inputs.get(type);
      return input && recorders.find((one) => one.object.id === object && one.listensTo(input));
    };
    const heard = pass.filter(({ inputs }) => inputs.some(recorderOf));
    const reached = heard[0] && history.reachedAfter(heard.at(-1) as Performed, now);
    const from = (entry: Performed): Ticks => snapToFrame(entry.position, song.rate);
    if (!heard[0] || reached === undefined || Math.min(reached, song.length) <= from(heard[0])) continue;

    const fresh = heard.flatMap((entry) =>
      entry.inputs.flatMap((input) => {
        const object =
          takes.has(input.take) || from(entry) >= song.length ? undefined : recorderOf(input)?.object;
        return object ? { entry, object, dense: input.dense } : [];
      }),
    );
    if (!fresh[0]) throw new Refusal('What was last performed is already in a take');
    const armed = fresh.filter(({ object, entry }) => isArmed(object.id, entry));
    if (!armed[0]) throw new Refusal(`${fresh[0].object.name} is not armed; click its ● and keep that again`);
    // A recorder would put what came after the song's end on its last frame.
    const entries = pass
      .slice(pass.indexOf(armed[0].entry))
      .filter((entry) => from(entry) < song.length) as Performance['entries'];
    const objects = new Set(armed.map(({ object }) => object.id));
    const sparse = armed.filter(({ dense }) => !dense);
    const streamed = new Set([...objects].filter((id) => !sparse.some(({ object }) => object.id === id)));
    return { entries, reached, objects, byHand: sparse[0]?.entry, streamed };
  }
  throw new Refusal('There is nothing to keep: play the song and cut, or work a live control, first');
}
