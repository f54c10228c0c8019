import { pluginCalls } from '../plugin/plugin-calls';
import type { Ticks } from '../time/ticks';
import type { EvalType } from './eval-template';
import type { TrackRunner } from './track-runner';

/**
 * Has the tracks write in turn, from the place `first`. It stops at one whose template throws, maybe midway,
 * switches it off, and returns its place; or else -1.
 */
export function writeTracks(
  tracks: readonly TrackRunner[],
  first: number,
  from: Ticks,
  to: Ticks,
  type: EvalType,
): number {
  let i = first;
  pluginCalls.enter(0);
  try {
    for (; i < tracks.length; i++) {
      const track = tracks[i] as TrackRunner;
      pluginCalls.handOver(track.plugin);
      track.evaluate(from, to, type);
    }
    return -1;
  } catch (error) {
    tracks[i]?.fail(error);
    return i;
  } finally {
    pluginCalls.leave();
  }
}
