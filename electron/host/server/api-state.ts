import { frameAt } from '@sequoia/sdk';
import { findRig, timecodeAt } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';

const only = <Whole>(whole: Whole, ...keys: (keyof Whole)[]): object =>
  Object.fromEntries(keys.map((key) => [key, whole[key]]));

/** Devices, with their addresses and logs, and this machine's settings. */
function operatorState(desk: Desk): object {
  const { followScrub, devices } = desk.devices.state;
  const chase = desk.chase.state;
  return {
    followScrub,
    devices: devices.map((device) => ({
      ...only(device, 'plugin', 'id', 'name', 'status', 'cause', 'listens', 'latency', 'password'),
      ...only(device, 'sent', 'missed'),
      recent: device.recent.map((event) => only(event, 'at', 'timecode', 'outcome', 'text', 'section')),
    })),
    chase: {
      ...only(chase, 'on', 'input', 'channel', 'freewheel', 'tolerance', 'offsetMs'),
      ...only(chase, 'lock', 'freewheelLeft', 'incoming', 'rate', 'place', 'problem', 'wrongRate'),
    },
    osc: only(desk.osc.state, 'on', 'port', 'network', 'listening', 'problem', 'accepted', 'refused'),
    ...only(desk.status(), 'saving', 'problems'),
  };
}

/** The answer to `GET /api/state`. Each key is kept in every later release, so none comes from spreading the host's own state. */
export function apiState(desk: Desk, forOperator: boolean): object {
  const { session, clock, audio, chase, devices } = desk;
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
    armed: devices.armed,
    program: feed('program'),
    preview: feed('preview'),
    take: rig?.object.take?.name ?? null,
    chase: only(chase.state, 'on', 'lock'),
    clock: playback.led ? 'timecode' : audio.state === 'ready' ? 'audio' : 'system',
    ...(forOperator && operatorState(desk)),
  };
}
