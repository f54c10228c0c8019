import { createSong, formatTimecode, parseTimecode, seconds, toSeconds } from '@sequoia/sdk';
import { Player, SteppedClock } from '@sequoia/sdk/internal';
import { vi } from 'vitest';
import { binding, registryOf, section, showOf, stage, track } from '../../../sdk/src/evaluate/stage.fixture';
import { Playback } from '../session/playback';
import { Chase } from './chase';

const timebase = (num, den, dropFrame = false) => ({ rate: { num, den }, dropFrame });

export const RATES = {
  '23.976': timebase(24_000, 1001),
  24: timebase(24, 1),
  25: timebase(25, 1),
  '29.97': timebase(30_000, 1001),
  '29.97 DF': timebase(30_000, 1001, true),
  30: timebase(30, 1),
};

const STEP = seconds(0.01);
/** From the socket to the host. */
const DELIVERY = seconds(0.03);

/** A song with a cue at each of `cues`, in seconds. Each is named `SONG SECONDS`. */
export function song(id, startTimecode, { cues = [], length = 60, rate = '25', ...rest } = {}) {
  const sections = cues.map((at) => section(`${id} ${at}`, seconds(at), seconds(at) + 1));
  const bindings = [binding('lamp', [track(`${id}-cues`, sections, { type: 'cues' })])];
  return createSong(id, { id, startTimecode, length: seconds(length), bindings, ...RATES[rate], ...rest });
}

/** A host that chases, on a stepped clock and fake timers, with a timecode source and a device that takes cues. */
export function house(songs, { settings = {}, restored = { position: 0, pass: 1 }, marks = undefined } = {}) {
  const clock = new SteppedClock();
  clock.advance(seconds(1000));
  const show = { ...showOf(songs[0].bindings), songs };
  const [fired, missed, anchors] = [[], [], []];
  const { composer } = stage(showOf([]), registryOf(), {
    onOneShot: (cue) => (cue.missed ? missed : fired).push(cue.section.id),
  });
  composer.load(show, songs[0].id);
  composer.marks = marks;
  const player = new Player(composer);
  const playback = new Playback(
    { clock, show: () => show, audioLead: () => 0, onChange: () => {}, onEnd: () => false },
    { behind: 0, ...restored },
  );
  const session = {
    playback,
    show,
    get song() {
      return playback.song;
    },
    rewinder: { letGo: () => {} },
    recording: { relocate: (_, move) => move() },
  };
  const chase = new Chase({
    clock,
    current: session,
    home: { readSettings: () => ({ chase: { on: true, input: '', ...settings } }), updateSettings: () => {} },
    log: { write: () => {} },
    audio: { state: 'ready' },
    post: () => {},
  });
  /** As a device's worker does, it plays out the old anchor before it takes a new one. */
  const stepDevice = () => {
    const [before, { anchor }] = [anchors.at(-1), playback];
    if (before && before !== anchor) player.step(before, Math.min(anchor.clock, clock.now()));
    if (before !== anchor) anchors.push(anchor);
    composer.load(show, anchor.song);
    player.step(anchor, clock.now());
  };
  const runUntil = (until) => {
    while (clock.now() < until) {
      const by = Math.min(STEP, Math.ceil(until - clock.now()));
      clock.advance(by);
      vi.advanceTimersByTime(toSeconds(by) * 1000);
      stepDevice();
    }
  };
  /** The source's own time, which is ahead of the host's by the delivery. */
  let time = clock.now();
  const rig = {
    chase,
    playback,
    composer,
    fired,
    missed,
    anchors,
    timebase: RATES[25],
    /** The frame that the source would send next. */
    next: 0,
    jitter: () => 0,
    /** May change a frame, or lose it by returning nothing. */
    spoil: (frame) => frame,
    get position() {
      return toSeconds(playback.position());
    },
    /** How far the playhead is ahead of the source, in seconds. */
    get error() {
      const { rate } = rig.timebase;
      const since =
        ((rig.next - parseTimecode(playback.song.startTimecode, rig.timebase)) * rate.den) / rate.num;
      return toSeconds(playback.position(Math.round(time))) - since;
    },
    get passes() {
      return new Set(anchors.filter(({ speed }) => speed !== 0).map(({ run }) => run)).size;
    },
    locate(timecode, rate = undefined) {
      rig.timebase = RATES[rate] ?? rig.timebase;
      rig.next = parseTimecode(timecode, rig.timebase);
      return rig;
    },
    /** Sends frames for a while. `step` is how far the label moves with each, and `speed` how fast their bits go. */
    send(duration, { speed = 1, step = Math.sign(speed) } = {}) {
      const { rate, dropFrame } = rig.timebase;
      const length = (seconds(1) * rate.den) / rate.num / Math.abs(speed);
      for (let left = Math.round(seconds(duration) / length); left > 0; left--) {
        const [hours, minutes, second, frames] = formatTimecode(Math.floor(rig.next), rig.timebase)
          .split(/[:;]/)
          .map(Number);
        const label = { hours: hours % 24, minutes, seconds: second, frames, dropFrame, reverse: speed < 0 };
        const frame = rig.spoil({
          ...label,
          start: time,
          end: time + length,
          at: time + length + rig.jitter(),
        });
        time += length;
        rig.next += step;
        runUntil(time + DELIVERY);
        if (frame) chase.hear([frame], 0.5);
        stepDevice();
      }
      return rig;
    },
    /** The source stops, and sends nothing. */
    wait(duration) {
      time += seconds(duration);
      runUntil(time + DELIVERY);
      return rig;
    },
    /** The source runs on, with its cable out. */
    drop(duration) {
      const { spoil } = rig;
      rig.spoil = () => undefined;
      rig.send(duration).spoil = spoil;
      return rig;
    },
  };
  return rig;
}
