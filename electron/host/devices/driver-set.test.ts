import { seconds, toSeconds } from '@sequoia/sdk';
import { Transport } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { binding, registryOf, section, showOf, track } from '../../../sdk/src/evaluate/stage.fixture';
import { CueMarks } from './cue-marks';
import { DriverSet } from './driver-set';

const ms = (count) => seconds(count / 1000);

/** Lamps with the given latency offsets and a cue at each of `times`, driven on a clock of the test's own. */
function rig(latencies, times) {
  const cues = (id) => times.map((at) => section(`${id}@${at}`, ms(at), ms(at + 1)));
  const levels = (id) => [section(`${id}-on`, ms(1000), ms(9000))];
  const bindings = Object.keys(latencies).map((id) =>
    binding(id, [track(`${id}-cues`, cues(id), { type: 'cues' }), track(`${id}-levels`, levels(id))]),
  );
  let show = showOf(bindings);
  let now = 0;
  let drivers: DriverSet;
  const told = new CueMarks();
  const desk = {
    armed: true,
    showMode: undefined,
    fired: [],
    missed: [],
    levels: {},
    made: 0,
    whileWaiting() {},
    transport: new Transport({ now: () => now }, 'song', () => drivers && step()),
    setLatency(id, latency) {
      show = produce(show, ({ objects }) => {
        objects.find((one) => one.id === id).latency = latency;
      });
      if (drivers) load();
    },
    /** As a worker does: a step at least every 16 ms, and one whenever it is due. */
    wait(duration) {
      for (const end = now + ms(duration); now < end; step())
        now = Math.min(end, now + ms(16), drivers.due(desk.transport.anchor, now));
    },
    restart() {
      const marks = new CueMarks(told.all());
      drivers = new DriverSet(registryOf(), new Map([['test.lamp', create]]), {
        plugin: 'test',
        marks: () => marks,
        writeMark: (mark) => told.add(mark),
        onceFrom: () =>
          desk.showMode === undefined ? undefined : Math.max(desk.showMode, desk.transport.anchor.cued ?? 0),
        isArmed: () => desk.armed,
        awaitTime: () => desk.whileWaiting(),
        tell: ({ type, event }) =>
          type === 'event' &&
          event.outcome !== 'sent' &&
          desk.missed.push(`${event.section} ${event.outcome}`),
        wake() {},
      });
      load();
    },
  };
  const create = ({ object }) => {
    desk.made++;
    return {
      fire: (cue) => desk.fired.push([cue.section.id, Math.round(toSeconds(now) * 1000)]),
      update: () => Object.assign(desk.levels, { [object.id]: object.state.level }),
    };
  };
  const step = () => drivers.step(desk.transport.anchor, now);
  const load = () => {
    drivers.load({ show, live: {}, anchor: desk.transport.anchor });
    drivers.follow([]);
    step();
  };
  for (const [id, latency] of Object.entries(latencies)) desk.setLatency(id, latency);
  desk.restart();
  return desk;
}

const names = ({ fired }) => fired.map(([id]) => id);

test('each device is sent its cues early by its own offset, and those within it at once', () => {
  const desk = rig({ slow: 300, quick: 0 }, [100, 1000]);
  desk.transport.play();
  desk.wait(2000);
  expect(desk.fired).toEqual([
    ['slow@100', 0],
    ['quick@100', 100],
    ['slow@1000', 700],
    ['quick@1000', 1000],
  ]);
});

test('a cue is missed if outputs are disarmed while its step waits for its time', () => {
  const desk = rig({ lamp: 0 }, [100]);
  desk.transport.play();
  desk.wait(90);
  desk.whileWaiting = () => {
    desk.armed = false;
  };
  desk.wait(10);
  expect(desk.fired).toEqual([]);
  expect(desk.missed).toEqual(['lamp@100 disarmed']);
});

test('state runs ahead only in forward play', () => {
  const desk = rig({ slow: 300, quick: 0 }, []);
  desk.transport.play();
  desk.wait(800);
  expect(desk.levels).toEqual({ slow: 1, quick: 0 });
  desk.transport.pause();
  expect(desk.levels).toEqual({ slow: 0, quick: 0 });
  desk.transport.play(-1);
  desk.wait(16);
  expect(desk.levels).toEqual({ slow: 0, quick: 0 });
});

test('the offset wraps with the loop, and a seek just before the wrap begins a pass of its own', () => {
  const desk = rig({ slow: 300 }, [100, 1100]);
  desk.transport.setLoop({ start: 0, end: ms(1000) });
  desk.transport.play();
  desk.wait(900);
  desk.restart();
  desk.wait(50);
  desk.transport.seek(0);
  expect(desk.fired).toEqual([
    ['slow@100', 0],
    ['slow@100', 800],
    ['slow@100', 950],
  ]);
});

test('no pause, restart or change of offset loses or repeats a cue, and a change keeps the driver', () => {
  const times = Array.from({ length: 30 }, (_, i) => 50 + i * 100);
  const latency = fc.constantFrom(0, 40, 500, 2000);
  const act = fc.tuple(
    fc.constantFrom('pause', 'restart', 'a', 'b'),
    latency,
    fc.integer({ min: 1, max: 400 }),
  );
  const holds = fc.property(latency, latency, fc.array(act, { maxLength: 10 }), (a, b, acts) => {
    const desk = rig({ a, b }, times);
    desk.transport.play();
    for (const [what, offset, wait] of acts) {
      desk.wait(wait);
      if (what === 'restart') desk.restart();
      else if (what === 'pause') desk.transport.pause();
      else desk.setLatency(what, offset);
      desk.transport.play();
    }
    desk.wait(3100);
    for (const id of ['a', 'b'])
      expect(names(desk).filter((name) => name.startsWith(id))).toEqual(times.map((at) => `${id}@${at}`));
    expect(desk.made).toBe(2 + 2 * acts.filter(([what]) => what === 'restart').length);
  });
  fc.assert(holds, { seed: 7, numRuns: 60 });
});

test('in show mode a cue fires once until its song is cued again, unless it was missed or only rehearsed', () => {
  const desk = rig({ a: 0 }, [100, 500]);
  const again = (duration) => {
    desk.fired.length = 0;
    desk.transport.seek(0);
    desk.transport.play();
    desk.wait(duration);
    return names(desk);
  };
  expect(again(600)).toEqual(['a@100', 'a@500']);
  desk.showMode = desk.transport.anchor.pass;
  expect(again(200)).toEqual(['a@100']);
  desk.armed = false;
  desk.wait(400);
  desk.armed = true;
  desk.restart();
  expect(again(600)).toEqual(['a@500']);
  expect(desk.missed).toEqual(['a@500 disarmed', 'a@100 spent']);
  desk.transport.cue('song');
  expect(again(600)).toEqual(['a@100', 'a@500']);
});

test('a restart while timecode has overrun into another pass repeats no cue of the one that it returns to', () => {
  const desk = rig({ a: 0 }, [100, 500, 900]);
  const { transport } = desk;
  transport.play();
  desk.wait(600);
  const left = transport.anchor;
  transport.cue('song');
  desk.restart();
  transport.restore({ ...left, clock: ms(600), position: ms(300), leap: ms(300) });
  desk.wait(1000);
  expect(names(desk)).toEqual(['a@100', 'a@500', 'a@900']);
  expect(desk.missed).toEqual([]);
});
