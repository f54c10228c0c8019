import { type Stream, type StreamSample, seconds, type World } from '@sequoia/sdk';
import type { PerformerView } from '../model';
import type { Layer } from '../posing/layer';
import type { Monitor, PerformerLive } from './model';

/** Posing is given no handles, so it names the input. */
const INPUT = { id: 'performers.capture' };
/** A window's clock may be a little behind the stamp of the sample that it has just been sent. */
const CLOCK_SLACK = seconds(0.02);

export const liveStreamOf = ({ id }: PerformerView, world: World): Stream | undefined =>
  world.liveStream(id, INPUT);

export const monitorOf = ({ live }: PerformerView): Monitor => (live as PerformerLive).monitor;

/** `release` too if there has never been one. */
export function signalOf(object: PerformerView, world: World): StreamSample['signal'] {
  const stream = liveStreamOf(object, world);
  return stream?.samples[stream.indexAt(world.clock + CLOCK_SLACK)]?.signal ?? 'release';
}

const hasCapture = (layers: readonly Layer[]): boolean => layers.some(({ kind }) => kind === 'capture');

/** Whether live capture gives the pose, which it also does while it is held in a dropout. */
export function isLive(object: PerformerView, world: World): boolean {
  if (signalOf(object, world) === 'release') return false;
  const monitor = monitorOf(object);
  if (monitor === 'live' || object.take?.recording) return true;
  return monitor === 'auto' && !object.state.motion.some(hasCapture);
}
