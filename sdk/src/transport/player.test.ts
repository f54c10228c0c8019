import { describe, expect, it } from 'vitest';
import { binding, registryOf, section, showOf, stage, track } from '../evaluate/stage.fixture';
import { Refusal, template } from '../index';
import { instantAt, Player, SteppedClock, Transport } from '../internal';

/** A song of 1,000 ticks with a cue at each of `starts`. A lamp shows the time, and another unscaled time. */
function rehearsal(starts = []) {
  const cues = track(
    'cues',
    starts.map((start) => section(`${start}`, start, start + 1)),
    { type: 'cues' },
  );
  const timer = (id, unscaled) => track(id, [section(`${id}s`, 0, 1000)], { unscaled });
  const bindings = [binding('lamp', [cues, timer('a', false)]), binding('free', [timer('b', true)])];
  const createTemplate = template((state, [{ elapsed }]) => Object.assign(state, { level: elapsed }));
  const shots = [];
  const onOneShot = ({ section, missed }) => shots.push(missed ? `${section.id} missed` : section.id);
  const clock = new SteppedClock();
  const transport = new Transport(clock, 'song');
  const boot = (marks) => {
    rig.stage = stage(showOf(bindings, { length: 1000 }), registryOf({ levels: { createTemplate } }), {
      onOneShot,
    });
    rig.stage.composer.marks = marks;
    rig.player = new Player(rig.stage.composer);
    return rig.run(0);
  };
  const rig = {
    clock,
    transport,
    boot,
    shown: (id) => rig.stage.level(id),
    /** Lets time pass, steps once, and returns the cues of that step. */
    run(ticks) {
      clock.advance(ticks);
      rig.player.step(transport.anchor, clock.now());
      return shots.splice(0);
    },
  };
  boot();
  return rig;
}

/** Playing a loop from 0 to 100, 5 ticks into the second lap. */
function justWrapped(starts) {
  const rig = rehearsal(starts);
  rig.transport.setLoop({ start: 0, end: 100 });
  rig.transport.play();
  rig.run(105);
  return rig;
}

describe('a loop', () => {
  it('fires the cue at its start on every lap and never the one at its end, however long the step', () => {
    const { transport, run, shown } = rehearsal([100, 199, 200]);
    transport.setLoop({ start: 100, end: 200 });
    transport.play();
    expect(run(350)).toEqual(['100', '199', '100', '199', '100']);
    expect(shown()).toBe(150);
  });

  it('fires nothing when it wraps in reverse and is paused before the next step', () => {
    const { transport, clock, run, shown } = rehearsal([20, 90]);
    transport.setLoop({ start: 0, end: 100 });
    transport.seek(10);
    transport.play(-1);
    run(0);
    clock.advance(30);
    transport.pause();
    expect(run(0)).toEqual([]);
    expect(shown()).toBe(80);
  });

  it('must have some length', () => {
    expect(() => rehearsal().transport.setLoop({ start: 5, end: 5 })).toThrow(Refusal);
  });
});

describe('just after a wrap', () => {
  it('a pause stamped before the wrap repeats and loses no cue', () => {
    const { transport, run, shown } = justWrapped([2, 50, 98]);
    transport.pause(95);
    expect([run(0), shown()]).toEqual([[], 95]);
    transport.play();
    expect([run(65), shown()]).toEqual([['50'], 60]);
  });

  it('a seek that follows a correction is still a seek', () => {
    const { transport, run } = justWrapped([50]);
    transport.correct(-10);
    transport.seek(80);
    expect(run(1)).toEqual([]);
  });

  it('the loop can be called off, and play goes on past its end', () => {
    const { transport, run, shown } = justWrapped([98, 102]);
    transport.setLoop(null, 97);
    expect([run(0), shown()]).toEqual([['102'], 105]);
  });
});

describe('a restarted player', () => {
  it('repeats nothing, and logs what it was away for as missed', () => {
    const { transport, clock, run, boot, stage } = rehearsal([10, 20, 30]);
    transport.play();
    run(15);
    clock.advance(10);
    expect(boot(stage.composer.marks)).toEqual(['20 missed']);
    expect(run(10)).toEqual(['30']);
  });

  it('is not held back by the marks of a pass that is over', () => {
    const { transport, run, boot, stage } = rehearsal([10, 20]);
    transport.play();
    run(25);
    transport.seek(15);
    boot(stage.composer.marks);
    expect(run(10)).toEqual(['20']);
  });
});

it('holds the first instant through a pre-roll, and the last past the end', () => {
  const { transport, run, shown } = rehearsal([0]);
  transport.seek(-50);
  transport.play();
  expect([run(49), shown()]).toEqual([[], 0]);
  expect([run(2), shown()]).toEqual([['0'], 1]);
  expect([run(5000), shown()]).toEqual([[], 999]);
});

it('adds up no rounding error over many steps at an odd speed', () => {
  const { transport, run, shown } = rehearsal();
  transport.play(1 / 3);
  for (let n = 0; n < 900; n++) run(1);
  expect(shown()).toBe(300);
});

it('runs an unscaled track forward at 1× whatever the speed, until a pause holds it or a seek resets it', () => {
  const { transport, run, shown } = rehearsal();
  const after = (ticks) => run(ticks) && [shown(), shown('free')];
  transport.play(4);
  expect(after(100)).toEqual([400, 100]);
  transport.play(-1);
  expect(after(100)).toEqual([300, 200]);
  transport.pause();
  expect(after(100)).toEqual([300, 200]);
  transport.seek(50);
  expect(after(0)).toEqual([50, 50]);
});

it('begins a cued song with its first cue', () => {
  const { transport, run, stage, shown } = rehearsal([0]);
  transport.play();
  run(500);
  stage.edit((song, show) => show.songs.push({ ...song, id: 'next' }));
  transport.cue('next');
  transport.play();
  stage.composer.load(stage.composer.show, 'next');
  expect([run(7), shown()]).toEqual([['0'], 7]);
});

it('moves by exactly its fixed steps, cues, loop and clocks included, however long each one takes', () => {
  const walk = (delay) => {
    const { transport, run, shown, stage } = rehearsal([0, 30, 95]);
    transport.setLoop({ start: 0, end: 100 });
    return [1, 2, 3, 4].map((i) => {
      transport.step(20, 2, { start: 0, end: 1000 });
      return [run(delay * i), shown(), shown('free'), stage.composer.clock];
    });
  };
  expect(walk(0)).toEqual([
    [['0', '30'], 40, 20, 20],
    [[], 80, 40, 40],
    [['95', '0'], 20, 60, 60],
    [['30'], 60, 80, 80],
  ]);
  expect(walk(987_654)).toEqual(walk(0));
});

it('fires no cue while it retraces the past, either way, and fires them anew in what plugins take for the old pass', () => {
  const { transport, run, stage, clock } = rehearsal([100, 300, 600]);
  transport.play();
  run(200);
  const then = instantAt(transport.anchor, clock.now());
  transport.seek(350);
  run(50);
  for (const [i, position] of [400, 50, 700, 250].entries()) {
    transport.retrace({ ...then, position }, i === 0);
    expect(run(10)).toEqual([]);
  }
  transport.resume(then, 1);
  expect(run(150)).toEqual(['300']);
  expect(stage.composer).toMatchObject({ time: 350, clock: 350, pass: then.pass });
});
