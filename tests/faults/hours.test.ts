import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { frameAt, TICKS_PER_SECOND } from '@sequoia/sdk';
import { Composer, Player, playheadAt, SteppedClock, timecodeAt } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { applyPatches, freeze } from 'immer';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { CommandRegistry } from '../../electron/host/commands/command-registry';
import { cutReport } from '../../electron/host/cut-report';
import { Desk } from '../../electron/host/desk';
import { Home } from '../../electron/host/home';
import { loadInstalledPlugins } from '../../electron/host/plugins/installed';
import { item, smallShow } from '../host/small-show';
import { lampMain } from '../support/devices';
import { cleanUp } from '../support/host';
import { install } from '../support/plugins';
import { SEED, SHORT } from './length';

// The host runs from its source here, and its workers from the build.
vi.mock('../../electron/host/app-files', async () => {
  const { fileURLToPath } = await import('node:url');
  const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const worker = (name) => at(`dist/${name}-worker.cjs`);
  const [three, precompiled, builtInPlugins] = ['dist/three.cjs', 'dist/precompiled', 'plugins'].map(at);
  return { appFiles: { worker, three, precompiled, builtInPlugins } };
});

afterEach(() => void vi.useRealTimers());
afterAll(cleanUp);

/** Ticks in a frame at 29.97. */
const FRAME = 8008;
const MINUTE = 60 * TICKS_PER_SECOND;
const CUE_EVERY = 30;
/** The undo history is full after this many. */
const UNDO_STEPS = 1000;
const MOST_GROWTH_MB = 2;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heldMb() {
  collect();
  return process.memoryUsage().heapUsed / 1e6;
}

/** Counted as SMPTE 12M has it: each minute but every tenth lacks its labels 0 and 1. */
function dropFrameLabel(frame) {
  let [minute, left] = [0, frame];
  for (let length = 1800; left >= length; length = ++minute % 10 ? 1798 : 1800) left -= length;
  const label = left + (minute % 10 ? 2 : 0);
  const [mm, ss, ff] = [minute, Math.floor(label / 30), label % 30].map((n) => String(n).padStart(2, '0'));
  return `01:${mm}:${ss};${ff}`;
}

/** Songs that follow on, of so many frames each. Cues say their place in the show, and one is on each last frame. */
function setList(lengths) {
  let said = 0;
  const files = smallShow((show) => {
    const [model] = show.songs;
    show.objects.push({ ...item('lamp', 'a.lamp', { port: 9 }), name: 'Lamp' });
    show.songs = lengths.map((length, n) => {
      const span = (id, type, from, to, data) => ({
        ...item(`${id}-${n}`, type, data),
        start: from * FRAME,
        end: to * FRAME,
      });
      const starts = Array.from({ length: Math.ceil((length - 1) / CUE_EVERY) }, (_, i) => i * CUE_EVERY);
      const cues = [...starts, length - 1].map((at) =>
        span(`cue-${at}`, 'a.cue', at, at + 1, { say: String(said++) }),
      );
      const tracks = [
        { ...item(`cues-${n}`, 'a.cues'), sections: cues },
        { ...item(`levels-${n}`, 'a.levels'), sections: [span('hold', 'a.hold', 0, length, { level: 0 })] },
      ];
      const bound = { takes: [], activeTake: null };
      return {
        ...model,
        id: String(n),
        name: `Song ${n}`,
        length: length * FRAME,
        rate: { num: 30_000, den: 1001 },
        dropFrame: true,
        startTimecode: '01:00:00;00',
        atEnd: 'continue',
        bindings: [
          { ...bound, id: `rig-${n}`, type: 'director-cam.rig', object: 'rig', tracks: [] },
          { ...bound, id: `lamp-${n}`, type: 'a.lamp', object: 'lamp', tracks },
        ],
      };
    });
  });
  install(files.home, 'a', lampMain());
  return { ...files, cueCount: said };
}

/** Follows a desk through JSON, as a window or a device worker does. */
function follow(desk, onOneShot) {
  const composer = new Composer(desk.registry, { onOneShot });
  const player = new Player(composer);
  const { show, anchor, live } = JSON.parse(JSON.stringify(desk.snapshot()));
  const replica = {
    composer,
    show: freeze(show, true),
    anchor,
    live,
    step(clock) {
      composer.load(replica.show, replica.anchor.song, replica.live.objects);
      player.step(replica.anchor, clock);
    },
  };
  desk.on('update', (update) => {
    const { patches = [], anchor, live = replica.live } = JSON.parse(JSON.stringify(update));
    // The last instants of a song that another follows.
    if (anchor) replica.step(anchor.clock);
    Object.assign(replica, {
      show: applyPatches(replica.show, patches),
      anchor: anchor ?? replica.anchor,
      live,
    });
  });
  return replica;
}

/**
 * Plays a set list to its end in uneven steps, with an edit and a cut every two seconds, and throws at the first
 * step that is wrong. Every other song is recorded, and its take checked and deleted.
 * Returns how many MB the heap grew by after the first third. `meddle` is called at each step.
 */
async function playThrough(minutes, songMinutes, meddle = (_session, _step) => {}) {
  const draw = (min, max, numRuns) => fc.sample(fc.noBias(fc.integer({ min, max })), { seed: SEED, numRuns });
  const least = Math.ceil((songMinutes * MINUTE) / FRAME);
  const lengths = draw(least, least + 99, minutes / songMinutes);
  const strides = draw(1000, 7000, 997);
  const starts = lengths.map((_, n) => lengths.slice(0, n).reduce((sum, one) => sum + one * FRAME, 0));
  const end = () => starts.at(-1) + lengths.at(-1) * FRAME;

  const files = setList(lengths);
  const home = new Home(files.home);
  const clock = new SteppedClock();
  const desk = new Desk(home, await loadInstalledPlugins(home, { mainOnly: true }), clock);
  const commands = new CommandRegistry(desk);
  await desk.open(files.show);
  const { session } = desk;
  let [fired, before] = [0, -1];
  const wrong = (what) => {
    throw new Error(`${what}, ${clock.now()} ticks into the show`);
  };
  const strays = [];
  const replica = follow(desk, ({ section, missed }) => {
    const due = starts[replica.composer.song.id] + section.start;
    const onTime = !missed && due <= clock.now() && due > before - FRAME;
    if (!onTime || section.data.say !== String(fired++)) strays.push(section.id);
  });

  try {
    for (let i = 0; i < (minutes > 1 ? UNDO_STEPS : 0); i++)
      await commands.run('section.update', { sections: ['hold-0'], data: { level: i + 1 } });
    await commands.run('show.save', {});
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    await commands.run('transport.play', {});
    // The least of several readings, or garbage that is freed late would hide a leak.
    const readings = [];
    let pass: { song: number; cuts: number[] } | undefined;
    let recorded = 0;
    for (let step = 0; clock.now() < end(); step++) {
      before = clock.now();
      clock.advance(strides[step % strides.length]);
      const now = clock.now();
      vi.advanceTimersByTime(Math.floor(now / 240) - Math.floor(before / 240));
      meddle(session, step);
      await Promise.resolve();
      if (pass && !session.pass) {
        // The pass has ended with its song, and the set list waits for the director.
        const { cuts } = cutReport(session.worldAt(now));
        expect(cuts.slice(-pass.cuts.length).map((cut) => cut.in)).toEqual(pass.cuts);
        recorded += pass.cuts.length;
        await commands.run('take.remove', {});
        await commands.run('song.next', {});
        await commands.run('transport.play', {});
        const wait = now - starts[pass.song + 1];
        for (let n = pass.song + 1; n < starts.length; n++) starts[n] += wait;
        pass = undefined;
      }
      const song = Number(replica.anchor.song);
      const left = starts[song] + lengths[song] * FRAME - now;
      const edits = step % 120 === 0 && left > FRAME;
      if (edits && !pass && song % 2 === 0 && song < lengths.length - 1) {
        await commands.run('record.start', {});
        pass = { song, cuts: [] };
      } else if (edits) pass?.cuts.push(Math.round((now - starts[song]) / FRAME));
      if (edits) {
        await commands.run('section.update', { sections: [`hold-${song}`], data: { level: step } });
        await commands.run('camera.cut', { slot: 1 + ((step / 120) % 10) });
      }
      replica.step(now);
      if (now >= end()) break;

      const { composer } = replica;
      const exact = now - starts[song];
      const shown = Math.min(exact, lengths[song] * FRAME - 1);
      const frame = Number((BigInt(shown) * 30_000n) / (1001n * BigInt(TICKS_PER_SECOND)));
      if (session.playback.transport.playhead().position !== exact) wrong('The host has drifted');
      if (playheadAt(replica.anchor, now).position !== exact || composer.time !== shown)
        wrong('The replica has drifted');
      if (exact - shown > FRAME) wrong('The next song has not begun');
      if (frameAt(composer.time, composer.song.rate) !== frame) wrong('The frame is wrong');
      if (timecodeAt(composer.song, composer.time) !== dropFrameLabel(frame)) wrong('The timecode is wrong');
      if (edits && composer.object('lamp').state.level !== step) wrong('An edit is not played');
      if (strays.length > 0) wrong(`${strays} is out of turn`);
      if (step % 1200 === 0) await commands.run('show.save', {});
      if (now > (end() * (2 + readings.length)) / 6) readings.push(heldMb());
    }
    await commands.run('show.save', {});
    const growth = heldMb() - Math.min(...readings);
    expect({ fired, strays }).toEqual({ fired: files.cueCount, strays: [] });
    expect(recorded).toBeGreaterThan(minutes * 5);
    expect(replica.show).toEqual(session.show);
    return growth;
  } finally {
    vi.useRealTimers();
    await desk.close();
  }
}

const [MINUTES, SONG_MINUTES] = SHORT ? [2, 0.5] : [180, 12];

test(`${MINUTES} simulated minutes at 29.97: no drift by a tick, each cue once, and flat memory`, async () => {
  const growth = await playThrough(MINUTES, SONG_MINUTES);
  console.log(`The heap grew by ${growth.toFixed(2)} MB in the last two thirds of ${MINUTES} minutes`);
  expect(growth).toBeLessThan(MOST_GROWTH_MB);
}, 600_000);

test('control: a slip of one tick is noticed', async () => {
  const slip = (session, step) => step === 100 && session.playback.transport.correct(1);
  await expect(playThrough(1, 0.5, slip)).rejects.toThrow('The host has drifted');
});

test('control: so is a leak of 8 kB a step', async () => {
  const hoard = [];
  const growth = await playThrough(1, 0.5, (_, step) => hoard.push(new Array(1024).fill(step + 0.5)));
  expect(growth).toBeGreaterThan(MOST_GROWTH_MB);
  expect(hoard.length).toBeGreaterThan(0);
});
