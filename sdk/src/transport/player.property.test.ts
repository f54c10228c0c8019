import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { binding, registryOf, section, showOf, stage, track } from '../evaluate/stage.fixture';
import { Player, SteppedClock, Transport } from '../internal';

const LENGTH = 40;
const place = fc.nat(LENGTH - 1);
const command = (weight, kind, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const commands = fc.oneof(
  command(8, 'wait'),
  command(5, 'play', { speed: fc.constantFrom(1, 1, 1, 2, -1, -2) }),
  command(3, 'pause', { late: fc.nat(6) }),
  command(2, 'seek', { to: place, scrubbed: fc.boolean() }),
  command(3, 'loop', { start: place, length: fc.integer({ min: 2, max: 12 }), late: fc.nat(3) }),
  command(1, 'unloop', { late: fc.nat(3) }),
  command(3, 'correct', { lag: fc.integer({ min: -6, max: 6 }) }),
  command(1, 'restart', { down: fc.nat(12) }),
);
const wait = fc.oneof({ weight: 8, arbitrary: fc.nat(4) }, { weight: 1, arbitrary: fc.nat(150) });
const runs = fc.record({
  origin: fc.constantFrom(0, 2 ** 32 - 20),
  opening: fc.option(fc.integer({ min: 4, max: 12 }), { freq: 3 }),
  cues: fc.uniqueArray(place, { minLength: 4, maxLength: 14 }),
  script: fc.array(fc.tuple(wait, commands), { minLength: 10, maxLength: 50, size: 'max' }),
});

/** A tape that is wound a tick at a time from where it was last handled. `laps` are the current run's passes. */
class Tape {
  at = { position: 0, lap: 0, clock: 0 };
  speed = 0;
  forward = true;
  loop = null;
  laps = [{ start: 0, dealt: new Set() }];

  head(clock) {
    let { position, lap } = this.at;
    const { loop, forward } = this;
    for (let n = (clock - this.at.clock) * Math.abs(this.speed); n > 0; n--) {
      if (loop && position === (forward ? loop.end - 1 : loop.start)) {
        this.laps[lap].end = position;
        position = forward ? loop.start : loop.end - 1;
        this.laps[++lap] ??= { start: position, dealt: new Set() };
      } else position += forward ? 1 : -1;
    }
    return { position, lap, clock };
  }

  handle(clock, change) {
    this.at = this.head(clock);
    Object.assign(this, change);
  }

  beginRun(position) {
    this.at = { ...this.at, position, lap: 0 };
    this.laps = [{ start: position, dealt: new Set() }];
  }
}

/** Runs a script on a transport and a player, and beside them on a tape, which says what is due. */
function rehearse({ origin, opening, cues, script }, tally) {
  const starts = [...cues].sort((a, b) => a - b);
  const sections = starts.map((start) => section(`c${start}`, origin + start, origin + start + 1));
  const show = showOf([binding('lamp', [track('cues', sections, { type: 'cues' })])], {
    length: origin + 2 * LENGTH,
  });
  const shots = [];
  const onOneShot = ({ section, missed }) => shots.push(missed ? `${section.id} missed` : section.id);
  const boot = () => stage(show, registryOf(), { onOneShot }).composer;
  const clock = new SteppedClock();
  const transport = new Transport(clock, 'song');
  const tape = new Tape();
  const inSong = (position) => Math.max(-origin, Math.min(2 * LENGTH - 1, position));
  let composer = boot();
  let player = new Player(composer);
  let shown = { pass: tape.laps[0], position: 0, lap: 0 };

  const step = (rejoined = false) => {
    player.step(transport.anchor, clock.now());
    const head = tape.head(clock.now());
    same(transport.playhead().position, origin + head.position);
    const position = inSong(head.position);
    if (!tape.laps.includes(shown.pass)) shown = { lap: 0, position: inSong(tape.laps[0].start) };
    const expected = [];
    for (let lap = shown.lap; lap <= head.lap && tape.forward; lap++) {
      const { start, end, dealt } = tape.laps[lap];
      const reached = lap < head.lap ? end : position;
      const moved = lap < head.lap || reached > (lap === shown.lap ? shown.position : start);
      for (const cue of starts) {
        if (
          cue < start ||
          dealt.has(cue) ||
          !(rejoined ? cue < reached + Number(lap < head.lap) : moved && cue <= reached)
        )
          continue;
        dealt.add(cue);
        // A player that rejoins knows only the pass under way. What it missed of earlier ones is never sent.
        if (!rejoined) expected.push(`c${cue}`);
        else if (lap === head.lap) expected.push(`c${cue} missed`);
      }
    }
    same(shots.splice(0), expected);
    const ahead = head.lap - shown.lap || (position - shown.position) * (tape.forward ? 1 : -1);
    if (ahead >= 0 || tape.speed === 0 || rejoined) shown = { lap: head.lap, position };
    if (ahead < 0 && head.lap < shown.lap) tally.heldAtWrap++;
    shown.pass = tape.laps[shown.lap];
    same(composer.time, origin + shown.position);
    tally.fired += expected.length;
  };

  const setLoop = (loop, late) => {
    const at = Math.max(clock.now() - late, tape.at.clock);
    transport.setLoop(loop && { start: origin + loop.start, end: origin + loop.end }, at);
    const changed = JSON.stringify(loop) !== JSON.stringify(tape.loop);
    tape.handle(at, { loop });
    if (!changed) return;
    // Wraps after this instant are called off, even if they were played.
    const { lap, position } = tape.at;
    if (shown.lap > lap) shown = { pass: tape.laps[lap], lap, position: inSong(position) };
    tape.laps.length = lap + 1;
  };
  const actions = {
    wait() {},
    play({ speed }) {
      transport.play(speed);
      if (speed === tape.speed) return;
      const turns = speed > 0 !== tape.forward;
      tape.handle(clock.now(), { speed, forward: speed > 0 });
      if (turns) tape.beginRun(tape.at.position);
    },
    pause({ late }) {
      transport.pause(clock.now() - late);
      tape.handle(clock.now() - late, { speed: 0 });
    },
    seek({ to, scrubbed }) {
      transport.seek(origin + to, clock.now(), scrubbed);
      tape.handle(clock.now(), {});
      tape.beginRun(to);
    },
    loop: ({ start, length, late }) => setLoop({ start, end: start + length }, late),
    unloop: ({ late }) => setLoop(null, late),
    correct({ lag }) {
      transport.correct(lag);
      if (tape.speed !== 0) tape.at.clock -= lag;
    },
    restart({ down }) {
      step();
      const marks = JSON.stringify(composer.marks);
      clock.advance(down);
      composer = boot();
      composer.marks = JSON.parse(marks);
      player = new Player(composer);
      step(true);
    },
  };

  transport.seek(origin);
  // Most runs open in a short loop, so that many commands fall close to a wrap.
  if (opening) setLoop({ start: 0, end: opening }, 0);
  step();
  actions.play({ speed: 1 });
  step();
  for (const [wait, { kind, ...args }] of script) {
    clock.advance(wait);
    actions[kind](args);
    step();
  }
}

it('follows loops, pauses, jitter and restarts: each cue once a pass, and the picture never runs backwards', () => {
  const tally = { fired: 0, heldAtWrap: 0 };
  fc.assert(
    fc.property(runs, (run) => rehearse(run, tally)),
    { seed: 2402, numRuns: 3000 },
  );
  expect(tally.fired).toBeGreaterThan(10_000);
  expect(tally.heldAtWrap).toBeGreaterThan(100);
});
