import { beatAt, type Id, toSeconds } from '@sequoia/sdk';
import {
  type CrewAir,
  type CrewSheet,
  type CrewShot,
  type CrewSong,
  loopAhead,
  playheadAt,
  type Tally,
} from '@sequoia/sdk/internal';

/** Seconds are by the clock, at the speed of play; while paused, at normal speed. */
export interface Wait {
  seconds: number;
  beats: number;
}

interface ComingShot {
  shot: CrewShot;
  /** Undefined if play won't come to it by itself. */
  wait?: Wait;
  inNextSong: boolean;
}

/** The show at one instant, as the crew needs it. */
export interface Outlook {
  position: number;
  tally: Tally;
  /** The take's shot that is on air. */
  current?: CrewShot;
  /** Something else is on air where the take has a shot. */
  overridden: boolean;
  /** Until what is on air is cut from. */
  left?: Wait;
  /** In the order of play. */
  coming: ComingShot[];
}

export type Light = 'program' | 'preview' | 'off';

export function lightOf({ program, leaving, preview }: Tally, camera: Id): Light {
  if (camera === program || camera === leaving) return 'program';
  return camera === preview ? 'preview' : 'off';
}

export function outlookAt({ song, next, continues }: CrewSheet, air: CrewAir, clock: number): Outlook {
  const { anchor } = air;
  const tally = air.coming && clock >= air.coming.clock ? air.coming.tally : air.tally;
  const position = Math.min(playheadAt(anchor, clock).position, song.length);
  const loop = anchor.speed < 0 ? null : loopAhead({ ...anchor, speed: 1 });
  const end = loop ? loop.end : song.length;
  const span = ({ tempo }: CrewSong, from: number, to: number, before?: Wait): Wait => ({
    seconds: Math.max(0, toSeconds(to - from) / (Math.abs(anchor.speed) || 1)) + (before?.seconds ?? 0),
    beats: Math.max(0, beatAt(tempo, to) - beatAt(tempo, from)) + (before?.beats ?? 0),
  });
  const current = song.shots.find(({ start }) => start === tally.shot);
  // This clock may be a little behind the host's, which has cut already.
  const later = song.shots.filter((shot) => shot.start > position && shot.start < end && shot !== current);
  const held = tally.until === undefined && song.shots.some((shot) => shot.end > position);
  const timed = anchor.speed >= 0 && !held && !air.recording;
  const toEnd = span(song, position, end);
  const listed = (shots: CrewShot[], waitFor?: (start: number) => Wait, inNextSong = false): ComingShot[] =>
    shots.map((shot) => ({ shot, inNextSong, wait: timed ? waitFor?.(shot.start) : undefined }));

  let beyond: ComingShot[] = [];
  if (loop) {
    const again = song.shots.filter((shot) => shot.end > loop.start && shot.start < loop.end);
    beyond = listed(again, (start) => span(song, loop.start, start, toEnd));
  } else if (next) {
    beyond = listed(next.shots, continues ? (start) => span(next, 0, start, toEnd) : undefined, true);
  }
  return {
    position,
    tally,
    current,
    overridden: !current && song.shots.some((shot) => shot.start <= position && position < shot.end),
    left: timed && tally.until !== undefined ? span(song, position, Math.min(tally.until, end)) : undefined,
    coming: listed(later, (start) => span(song, position, start)).concat(beyond),
  };
}
