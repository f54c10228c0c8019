import { frameAt } from '@sequoia/sdk';
import { findRig, timecodeAt } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';

/** The answer to `GET /api/state`. Devices, with their addresses and logs, are for the operator alone. */
export function apiState(desk: Desk, forOperator: boolean): object {
  const { session, clock, audio, chase, devices, osc } = desk;
  const { saving, problems } = desk.status();
  const { playback, song, rewinder } = session;
  const now = clock.now();
  const position = playback.position(now);
  const world = session.worldAt(now);
  const rig = findRig(world);
  const feed = (name: 'program' | 'preview'): object => {
    const found = rig?.switcher[name](rig.object, world);
    return { slot: found?.slot ?? null, caption: found?.caption ?? '' };
  };
  return {
    song: song.name,
    transport: {
      playing: playback.playing,
      frame: frameAt(position, song.rate),
      timecode: timecodeAt(song, position),
      speed: playback.anchor.speed || playback.speed,
    },
    rewind: {
      rewinding: rewinder.rewinding,
      replay: rewinder.rewinding ? null : (rewinder.reel?.on ?? null),
    },
    recording: session.pass !== undefined,
    showMode: session.live.showMode !== undefined,
    ...(forOperator
      ? { ...devices.state, osc: osc.state, saving, problems }
      : { armed: devices.state.armed }),
    program: feed('program'),
    preview: feed('preview'),
    take: rig?.object.take?.name ?? null,
    chase: forOperator ? chase.state : { on: chase.state.on, lock: chase.state.lock },
    clock: playback.led ? 'timecode' : audio.state === 'ready' ? 'audio' : 'system',
  };
}
