import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Registry } from '@sequoia/sdk/internal';
import { afterAll, type ExpectStatic, test } from 'vitest';
import { seeded } from '../../bench/seeded';
import { readShow } from '../../electron/host/storage/read-show';
import { frameOf, seek } from '../host/operator';
import { FRAME, smallShow, withCast } from '../host/small-show';
import { CLI, cleanUp, greetingOf, serve } from '../support/host';
import { SEED, SHORT } from './length';

afterAll(cleanUp);

const KILLS = SHORT ? 4 : 200;
const markersOf = (show) => show.songs[0].markers.map(({ name }) => name).sort();

/** Directs at random, and keeps its own account of what the host has acknowledged. */
class Director {
  markers: string[] = [];
  /** What the markers would be, had the command that got no answer been applied. */
  perhaps: string[] | undefined;
  /** The cuts of each pass, as `[frame, shot]`, by the name of its take. */
  readonly takes = new Map<string, [number, string][]>();
  commands = 0;
  recording = false;
  private named = 0;

  constructor(private readonly random: () => number) {}

  below = (limit: number) => Math.floor(this.random() * limit);

  /** Goes on until the host is killed. */
  async direct(host) {
    const run = async (id, args?) => {
      await host.run(id, args);
      this.commands++;
    };
    const mark = async (after, id, args?) => {
      this.perhaps = after.toSorted();
      await run(id, args);
      [this.markers, this.perhaps] = [this.perhaps, undefined];
    };
    // Not waited for, so that edits also land in the middle of a save.
    const maybeSave = () => this.below(3) === 0 && void host.attempt('show.save').catch(() => {});
    const edit = async () => {
      const before = this.markers;
      const old = before[this.below(40)];
      const name = `记号 ${++this.named}`;
      if (old)
        await mark(
          before.filter((one) => one !== old),
          'marker.remove',
          { marker: old },
        );
      else await mark([...before, name], 'marker.add', { name, at: `${this.named % 3600}f` });
      maybeSave();
      if (this.below(4) > 0) return;
      const after = this.markers;
      await mark(before, 'edit.undo');
      if (this.below(2) === 0) await mark(after, 'edit.redo');
    };
    const record = async () => {
      await seek(host, this.below(2400));
      await run('record.start', { preroll: '0s' });
      this.recording = true;
      const { take } = await host.get('/api/state');
      const cuts = [];
      for (let slot = 1 + this.below(9), left = 2 + this.below(10); left > 0; left--) {
        await run('transport.play');
        await run('input.send', { object: 'mei', input: 'capture', value: { hips: [0, left / 10, 0] } });
        await run('transport.pause');
        await run('transport.advance', { steps: 1 + this.below(20) });
        const frame = await frameOf(host);
        slot = 1 + ((slot + this.below(8)) % 9);
        await run('camera.cut', { slot });
        this.takes.set(take, [...cuts, [frame, `A${slot}`]]);
        cuts.push([frame, `A${slot}`]);
        maybeSave();
      }
      await run('transport.advance', { steps: 2 });
      await run('record.stop');
      this.recording = false;
    };
    for (;;) await (this.below(8) === 0 ? record() : edit());
  }

  check({ show, status, log }, expect: ExpectStatic, round: string) {
    expect([this.markers, this.perhaps], round).toContainEqual(markersOf(show));
    [this.markers, this.perhaps, this.recording] = [markersOf(show), undefined, false];
    const { takes } = show.songs[0].bindings[0];
    for (const [name, cuts] of this.takes) {
      const shots = Object.values(takes.find((take) => take.name === name)?.tracks[0].sections ?? {});
      const shotAt = (time) => shots.find(({ start, end }) => start <= time && time < end)?.data.shot;
      expect(
        cuts.map(([frame]) => [frame, shotAt(frame * FRAME)]),
        `${round}, ${name}`,
      ).toEqual(cuts);
    }
    expect(
      takes.filter(({ recording }) => recording),
      round,
    ).toEqual([]);
    expect([status.problems, log.filter(({ level }) => level === 'error')], round).toEqual([[], []]);
  }
}

/** As a power cut leaves it: part of an entry that would empty the show, and perhaps zeros where the rest was to go. */
function tear(journal: string, below) {
  const patches = [{ op: 'replace', path: ['songs', 0, 'markers'], value: [{ id: 'a', name: '撕', at: 0 }] }];
  const entry = Buffer.from(JSON.stringify({ seq: 1e9, patches }));
  appendFileSync(
    journal,
    Buffer.concat([entry.subarray(0, 1 + below(entry.length + 9)), Buffer.alloc(below(2) * 512)]),
  );
}

/** Kills a host at about the time when it is recovering the show. */
async function killWhileOpening({ home, show }, afterMs: number) {
  const lock = () => (existsSync(`${show}.lock`) ? readFileSync(`${show}.lock`, 'utf8') : '');
  const child = spawn(process.execPath, [CLI, 'serve', show, '--port', '0', '--home', home], {
    stdio: 'ignore',
  });
  const closed = once(child, 'close');
  const hasLock = () => {
    try {
      return lock().includes(`"pid":${child.pid},`);
    } catch {
      // The old lock went between the two calls.
      return false;
    }
  };
  while (child.exitCode === null && !hasLock()) await delay(2);
  await delay(afterMs);
  child.kill('SIGKILL');
  await closed;
}

test.concurrent.for([
  ['', false],
  [' and a torn last journal entry', true],
])(
  `${KILLS} × kill -9 at random moments%s: the show opens with every acknowledged command`,
  { timeout: KILLS * 30_000 },
  async ([, torn], { expect }) => {
    // The moments have a series of their own, since how many commands fit before each is up to the machine.
    const [moments, moves] = [1, 2].map((n) => seeded(SEED * 7919 + n * 104_729 + Number(torn) * 1_299_709));
    const director = new Director(moves);
    const files = smallShow(withCast);
    const journal = `${files.show}.journal`;
    const landed = { 'in a pass': 0, 'in a save': 0, 'with a journal': 0, 'again while opening': 0 };
    for (let kill = 0; ; kill++) {
      const host = await serve(files);
      director.check(await greetingOf(host), expect, `Seed ${SEED}, after kill ${kill}`);
      if (kill === KILLS) {
        await host.stop();
        break;
      }
      // Some last until the show saves itself.
      const killed = delay(moments() * (moments() < 0.1 ? 2000 : 600)).then(() => host.stop('SIGKILL'));
      // Only fetch's own error, of a connection that has gone, is the kill's doing.
      await expect(director.direct(host)).rejects.toBeInstanceOf(TypeError);
      await killed;
      landed['in a pass'] += Number(director.recording);
      landed['in a save'] += Number(existsSync(`${files.show}.saving`));
      landed['with a journal'] += Number(existsSync(journal));
      if (torn) tear(journal, (limit) => Math.floor(moments() * limit));
      if (kill % 10 !== 2) continue;
      await killWhileOpening(files, moments() * 150);
      landed['again while opening']++;
    }
    console.log(`${director.commands} commands and ${director.takes.size} takes. Kills:`, landed);
    const left = readdirSync(files.folder).filter((name) => !name.endsWith(' media'));
    expect(left).toEqual([basename(files.show)]);
    if (!SHORT) for (const count of Object.values(landed)) expect(count).toBeGreaterThan(9);
  },
);

test.concurrent('a journal that is cut at any byte gives every entry before the cut', async ({ expect }) => {
  const files = smallShow();
  const host = await serve(files);
  // It stands in the way of the save.
  mkdirSync(`${files.show}.saving`);
  const names = ['一', '三', '二'];
  for (const [i, name] of names.entries()) await host.run('marker.add', { name, at: `${i}s` });
  await host.stop('SIGKILL');
  const whole = readFileSync(`${files.show}.journal`);
  for (let length = 0; length <= whole.length; length++) {
    const kept = whole.subarray(0, length);
    writeFileSync(`${files.show}.journal`, kept);
    const { show, journal } = readShow(files.show, new Registry());
    const edits = Math.max(0, kept.filter((byte) => byte === 10).length - 1);
    expect([markersOf(show), journal.fault], `${length} bytes`).toEqual([names.slice(0, edits), undefined]);
  }
});
