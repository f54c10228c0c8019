import { seconds } from '@sequoia/sdk';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { house, RATES, song } from './house.fixture';
import { clashesIn } from './song-map';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.clearAllTimers().useRealTimers());

const every = (step, until) => Array.from({ length: until / step }, (_, i) => i * step);
const named = (id, times) => times.map((at) => `${id} ${at}`);
const oneSong = (cues, options = {}) =>
  house([song('a', '01:00:00:00', { cues })], options).locate('01:00:00:00');
const stateOf = ({ playback, chase }) => ({
  song: playback.song.id,
  playing: playback.playing,
  lock: chase.state.lock,
  place: chase.state.place,
});

describe('a running source', () => {
  it.each(Object.keys(RATES))(
    'at %s is followed over a minute mark, from a cue on the first frame',
    (rate) => {
      const cues = every(0.5, 4);
      const rig = house([song('a', '01:00:00:00', { rate }), song('b', '02:00:58:00', { rate, cues })]);
      rig.locate('02:00:58:00', rate).send(3.8);
      expect(rig.chase.state).toMatchObject({ lock: 'locked', rate, wrongRate: null, level: -6 });
      expect(rig.fired).toEqual(named('b', cues));
      expect(Math.abs(rig.error)).toBeLessThan(0.001);
      expect(rig.anchors.filter(({ speed }) => speed).length).toBe(1);
    },
  );

  it('fires each cue once, in one pass at one speed, through jitter, drift, corrupt frames and dropouts', () => {
    const mishap = fc.record({ after: fc.integer({ min: 6, max: 25 }), kind: fc.nat(4), size: fc.nat(29) });
    const scenario = fc.record({
      rate: fc.constantFrom(...Object.keys(RATES)),
      ppm: fc.integer({ min: -300, max: 300 }),
      jitter: fc.array(fc.integer({ min: -10, max: 10 }), { minLength: 7, maxLength: 23 }),
      mishaps: fc.array(mishap, { minLength: 3, maxLength: 8 }),
    });
    const run = ({ rate, ppm, jitter, mishaps }) => {
      vi.clearAllTimers();
      const cues = every(0.125, 30);
      const rig = house([song('a', '01:00:55:00', { rate, cues }), song('b', '02:00:00:00', { rate })]);
      const speed = 1 + ppm / 1e6;
      let count = 0;
      rig.jitter = () => seconds(jitter[count++ % jitter.length] / 1000);
      rig.locate('01:00:55:00', rate).send(1, { speed });
      for (const { after, kind, size } of mishaps) {
        const wrong = [
          { frames: size },
          { seconds: size * 2 },
          { hours: 2 },
          { dropFrame: rate !== '29.97 DF' },
        ][kind];
        rig.spoil = (frame) => wrong && { ...frame, ...wrong };
        rig.send(wrong ? 0.04 : size / 20, { speed }).spoil = (frame) => frame;
        rig.send(after / 25, { speed });
      }
      expect(rig.fired).toEqual(
        named(
          'a',
          cues.filter((at) => at <= rig.position),
        ),
      );
      expect(Math.abs(rig.error)).toBeLessThan(0.015);
      const moving = rig.anchors.slice(rig.anchors.findIndex((anchor) => anchor.speed));
      // The sound is scheduled afresh whenever one of these changes.
      expect(new Set(moving.map(({ run, position, speed }) => [run, position, speed].join())).size).toBe(1);
    };
    fc.assert(fc.property(scenario, run), { seed: 7, numRuns: 30 });
  });

  it('is not moved at all by one corrupt frame, running or parked', () => {
    const rig = oneSong([]).send(1);
    for (const step of [1, 0]) {
      rig.send(0.4, { step });
      const { anchor } = rig.playback;
      for (const by of [-2, -1, 1, 2, 9]) {
        rig.spoil = (frame) => ({ ...frame, frames: (frame.frames + 25 + by) % 25 });
        rig.send(0.04, { step }).spoil = (frame) => frame;
        rig.send(0.28, { step });
      }
      expect(rig.playback.anchor).toBe(anchor);
    }
  });

  it('seeks with a jump, and fires no cue from before where that landed', () => {
    const rig = oneSong([0.5, 10, 19.8, 20, 20.5]).send(1);
    rig.locate('01:00:20:00').send(1).locate('01:00:00:10').send(1);
    expect(rig.fired).toEqual(named('a', [0.5, 20, 20.5, 0.5]));
    expect([rig.passes, rig.missed]).toEqual([3, []]);
  });

  it('loses and repeats no cue when it slips by a few frames', () => {
    const cues = every(0.0625, 4);
    const rig = oneSong(cues).send(1);
    rig.locate('01:00:01:07').send(1).locate('01:00:02:00').send(2);
    expect([rig.fired, rig.passes]).toEqual([named('a', cues), 1]);
  });

  it('reaches back by the tolerance when it is first heard in mid-song', () => {
    const fired = (tolerance) =>
      oneSong([9, 9.5, 9.8, 10.5], { settings: { tolerance } }).locate('01:00:10:00').send(1).fired;
    expect([fired(0), fired(0.5), fired(1)]).toEqual(
      [[10.5], [9.8, 10.5], [9.5, 9.8, 10.5]].map((at) => named('a', at)),
    );
  });

  it('is followed off speed', () => {
    const rig = oneSong([]).send(4, { speed: 1.02 });
    expect([rig.playback.anchor.speed, rig.chase.state.rate]).toEqual([1.02, '25.5']);
    expect(Math.abs(rig.error)).toBeLessThan(0.004);
  });

  it('has the offset added', () => {
    const rig = oneSong([], { settings: { offsetMs: -3_600_080 } })
      .locate('02:00:10:00')
      .send(1);
    expect(rig.error).toBeCloseTo(-3600.08, 3);
  });
});

describe('the set list', () => {
  it('stands by before a song, rolls in, and starts on time in the same pass', () => {
    const rig = house([song('a', '01:00:00:00'), song('b', '02:00:00:00', { cues: [0] })]);
    rig.locate('01:59:55:00').send(1);
    expect(stateOf(rig)).toEqual({ song: 'b', playing: false, lock: 'locked', place: 'before' });
    const { cued } = rig.playback.anchor;
    expect(rig.send(3.96).fired).toEqual([]);
    expect(rig.send(0.04).fired).toEqual(['b 0']);
    expect(rig.playback.anchor).toMatchObject({ cued, pass: cued });
  });

  it.each(['hold', 'cue', 'continue'])('goes by the source and not by "%s" at the end of a song', (atEnd) => {
    const songs = [
      song('a', '01:00:00:00', { length: 2, atEnd, cues: [1.99] }),
      song('b', '01:00:12:00', { cues: [0] }),
    ];
    const rig = house(songs).locate('01:00:01:00').send(4);
    expect(stateOf(rig)).toEqual({ song: 'a', playing: false, lock: 'locked', place: 'after' });
    expect([rig.position, rig.fired]).toEqual([2, ['a 1.99']]);
    expect(stateOf(rig.send(3))).toEqual({ song: 'b', playing: false, lock: 'locked', place: 'before' });
    expect(rig.send(5).fired).toEqual(['a 1.99', 'b 0']);
  });

  it('runs from one song straight into the next, across midnight', () => {
    const songs = [
      song('b', '00:00:00:00', { cues: [0] }),
      song('a', '23:59:58:00', { length: 2, cues: [1.999] }),
    ];
    const rig = house(songs).locate('23:59:59:00').send(2);
    expect([rig.fired, rig.passes]).toEqual([['a 1.999', 'b 0'], 2]);
  });

  it('stops in an hour that has no song, and leaves the playhead to the director', () => {
    const rig = house([song('a', '01:00:00:00'), song('spare', '05:00:00:00', { spare: true })]);
    rig.locate('01:00:00:00').send(1).locate('05:00:00:00').send(1);
    expect(stateOf(rig)).toEqual({ song: 'a', playing: false, lock: 'locked', place: 'no-song' });
    rig.playback.play();
    expect([rig.send(1).playback.playing, rig.playback.led]).toEqual([true, false]);
  });

  it('cues a song again when the source goes back to its top, and not for less', () => {
    const rig = oneSong([]).send(3);
    const cuedAfter = (timecode) => rig.locate(timecode).send(2).playback.anchor.cued;
    const { cued } = rig.playback.anchor;
    expect(cuedAfter('01:00:01:00')).toBe(cued);
    const again = cuedAfter('01:00:00:00');
    expect(again).toBeGreaterThan(cued);
    expect(cuedAfter('00:59:50:00')).toBeGreaterThan(again);
  });

  it('cues a song again at its top even if the tolerance falls short of that', () => {
    const rig = oneSong([], { settings: { tolerance: 0 } }).send(3);
    const { cued = -1 } = rig.playback.anchor;
    expect(rig.wait(3).locate('01:00:00:00').send(1).playback.anchor.cued).toBeGreaterThan(cued);
  });

  it('names songs that overlap, and plays the one that began last', () => {
    const songs = [
      song('a', '01:00:00:00'),
      song('b', '01:00:30:00'),
      song('c', '01:01:30:00'),
      song('d', '01:01:30:00'),
    ];
    expect(clashesIn({ songs })).toEqual([
      '"b" starts at 01:00:30:00, which is within the timecode of "a"',
      '"d" starts at 01:01:30:00, which is within the timecode of "c"',
    ]);
    expect(house(songs).locate('01:00:29:00').send(2).playback.song.id).toBe('b');
  });
});

describe('a dropout', () => {
  it('freewheels for the set time, and then pauses', () => {
    const rig = oneSong([2, 3]).send(1).drop(1);
    expect(rig.chase.state).toMatchObject({ lock: 'freewheeling', freewheelLeft: 1, level: null });
    expect(stateOf(rig.drop(1.2))).toEqual({ song: 'a', playing: false, lock: 'no-signal', place: null });
    expect(rig.position).toBeCloseTo(3, 1);
  });

  it('is freewheeled through straight after a jump, but not after a run as short as a scrub', () => {
    expect(oneSong([]).send(1).locate('01:00:20:00').send(0.24).wait(1).playback.playing).toBe(true);
    expect(oneSong([]).send(0.28).wait(0.3).playback.playing).toBe(false);
  });

  it('is picked up where the source has run on to, and what it passed is missed', () => {
    const rig = oneSong([2, 5, 10.9, 11.5]).send(1).drop(10).send(1);
    expect([rig.fired, rig.missed, rig.passes]).toEqual([named('a', [2, 10.9, 11.5]), ['a 5'], 1]);
  });

  it.each([1, 10])('is picked up where the source stopped %i s ago, and repeats nothing', (pause) => {
    const cues = every(0.25, 5);
    const rig = oneSong(cues).send(2).wait(pause).send(0.4);
    expect(rig.composer.time).toBe(rig.playback.position());
    expect(Math.abs(rig.error)).toBeLessThan(0.001);
    expect([rig.send(2.6).fired, rig.passes]).toEqual([named('a', cues), 1]);
  });

  it.each([
    ['stops', 0.6, (rig) => rig.wait(3)],
    ['parks', 0.92, (rig) => rig.send(0.4, { step: 0 })],
  ])(
    'that overruns into the next song, as the source %s, goes on with the passes of both',
    (_, played, halt) => {
      const rig = house([song('a', '01:00:00:00', { length: 1 }), song('b', '01:00:01:00')]);
      halt(rig.locate('01:00:00:00').send(played)).send(1);
      // A worker sends no cue twice under one pass's number, nor in show mode under one `cued`.
      const visits = new Set(rig.anchors.map(({ song, pass, cued }) => [song, pass, cued].join()));
      const songs = rig.anchors.map(({ song }) => song).join('');
      expect(songs).toMatch(/^a+b+a+b+$/);
      expect([...visits].slice(1).map(([song]) => song)).toEqual(['a', 'b']);
      expect(Math.abs(rig.error)).toBeLessThan(0.001);
    },
  );

  it('that is a crash holds at the end of the song, until the source is heard or chase is off', () => {
    const songAfter = (then) => {
      const rig = house([
        song('a', '01:00:00:00', { length: 2, atEnd: 'continue' }),
        song('b', '02:00:00:00'),
      ]);
      rig.playback.play();
      rig.playback.carryOn(rig.playback.anchor, true);
      then(rig);
      return rig.wait(3).playback.song.id;
    };
    expect([songAfter(() => {}), songAfter(({ chase }) => chase.configure({ on: false }))]).toEqual([
      'a',
      'b',
    ]);
  });

  it('that is a restart of the host repeats nothing either', () => {
    const cues = every(1, 10);
    const marks = { pass: 4, next: seconds(5) + 1, fired: named('a', [3, 4, 5]) };
    const rig = oneSong(cues, { restored: { song: 'a', position: seconds(4.8), pass: 4 }, marks });
    expect(rig.wait(1).locate('01:00:03:20').send(3).fired).toEqual(['a 6']);
  });
});

describe('a source that is not playing', () => {
  it.each([
    ['parked', { step: 0 }, 'parked'],
    ['at half speed', { speed: 0.5 }, 'scrubbing'],
    ['at half speed by repeating frames', { step: 0.5 }, 'scrubbing'],
    ['at four times the speed', { speed: 4 }, 'scrubbing'],
    ['skipping frames', { step: 3 }, 'scrubbing'],
    ['in reverse', { speed: -1 }, 'scrubbing'],
    ['counting down', { step: -1 }, 'scrubbing'],
  ])('%s moves the playhead and starts nothing', (_, how, lock) => {
    const rig = oneSong(every(0.25, 30)).locate('01:00:10:00').send(2, how);
    expect([rig.chase.state.lock, rig.passes, rig.fired, rig.missed]).toEqual([lock, 0, [], []]);
    expect(Math.abs(rig.error)).toBeLessThan(0.13);
  });

  it('is followed to a burst of a few frames', () => {
    const rig = oneSong([10]).locate('01:00:10:00').send(0.16).wait(1);
    expect([rig.position, rig.passes, rig.fired]).toEqual([10.12, 0, []]);
  });

  it('parks and resumes in one pass', () => {
    const cues = every(0.0625, 2);
    const rig = oneSong(cues).send(1).send(1, { step: 0 });
    expect([rig.position, rig.playback.playing]).toEqual([1, false]);
    expect([rig.send(0.96).fired, rig.passes]).toEqual([named('a', cues), 1]);
  });

  it('plays from the frame that it was parked on, and no earlier', () => {
    const rig = oneSong([9.96, 10]).locate('01:00:10:00').send(1, { step: 0 });
    expect(rig.send(1).fired).toEqual(['a 10']);
  });
});

describe('a wrong rate', () => {
  it.each([
    ['30', '25', 0.4],
    ['24', '25', 0.4],
    ['29.97 DF', '29.97', 0.4],
    ['29.97', '30', 2.2],
    ['30', '29.97', 2.2],
    ['24', '23.976', 2.2],
  ])('of %s for a song at %s is named within %d s, and followed', (sent, rate, within) => {
    const rig = house([song('a', '01:00:00:00', { rate, cues: [0, 3] })])
      .locate('01:00:00:00', sent)
      .send(within);
    expect(rig.chase.state.wrongRate).toBe(`The timecode is at ${sent} fps, but "a" is at ${rate} fps`);
    expect([rig.send(3).fired, rig.passes]).toEqual([['a 0', 'a 3'], 1]);
  });

  it('is not half the rate of a song at 50 fps', () => {
    const rig = house([{ ...song('a', '01:00:00:10'), rate: { num: 50, den: 1 } }])
      .locate('01:00:00:05')
      .send(3);
    expect(rig.chase.state.wrongRate).toBeNull();
    expect(rig.position).toBeCloseTo(3.03, 3);
  });
});

it('reaches back by no more than the tolerance when chase is switched on', () => {
  const rig = oneSong([1.75, 2.25, 2.75], { settings: { on: false } }).send(3);
  rig.chase.configure({ on: true });
  expect(rig.send(0.2).fired).toEqual(['a 2.75']);
});

it('plays on when the director takes the clock, and rejoins the source in the same pass', () => {
  const cues = every(0.25, 4);
  const rig = oneSong(cues).send(1);
  expect(() => rig.playback.refuseWhileLed()).toThrow(/take the clock back/);
  rig.chase.configure({ on: false });
  rig.playback.refuseWhileLed();
  rig.send(1, { step: 0 }).locate('01:00:02:00').send(1);
  expect(stateOf(rig)).toMatchObject({ playing: true, lock: 'locked' });
  rig.chase.configure({ on: true });
  expect([rig.send(0.92).fired, rig.passes]).toEqual([named('a', cues), 1]);
});
