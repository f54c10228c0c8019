import { setTimeout as sleep } from 'node:timers/promises';
import { z } from '@sequoia/sdk';
import { type Figure, figure } from '../figure';
import { median } from '../percentile';
import { seeded } from '../seeded';
import { Sequoia, showFile } from './sequoia';
import { superfly } from './superfly';
import { Theatre } from './theatre';
import { threeMixer } from './three-mixer';
import { collectGarbage, cpuTime, inTurns } from './timing';
import { typedArrays } from './typed-arrays';
import { checkValues, type Engine, FRAME, type Size, type Work, workOf } from './work';

/** Two minutes, which fit in the shortest song. */
const STEPS = 7200;
const SEEKS = 1000;
const ROUNDS = 21;
const PACED_STEPS = 180;

/** Drives an engine, which it first checks. Each driver draws the same random times. */
class Driver {
  private readonly random = seeded(2);
  private time = 0;

  constructor(
    private readonly engine: Engine,
    private readonly work: Work,
    checks = 200,
  ) {
    for (let n = 0; n < checks; n++) {
      if (n % 10 === 0) this.jump(10);
      else this.step();
      checkValues(engine, work, this.time);
    }
  }

  /** Microseconds a step, playing at 60 fps from somewhere in the song. */
  play(steps = STEPS): number {
    this.jump(steps);
    return this.checked(cpuTime(steps, () => this.step()));
  }

  /** Microseconds a seek, to anywhere in the song. */
  seek(): number {
    return this.checked(cpuTime(SEEKS, () => this.jump(0)));
  }

  /** The median microseconds of a step, by the clock, when the process sleeps between frames. */
  async paced(): Promise<number> {
    this.jump(PACED_STEPS);
    const times: number[] = [];
    while (times.length < PACED_STEPS) {
      await sleep(1000 / 60);
      const began = performance.now();
      this.step();
      times.push((performance.now() - began) * 1000);
    }
    return this.checked(median(times));
  }

  private jump(stepsToSpare: number): void {
    this.time = Math.floor(this.random() * (this.work.length - stepsToSpare * FRAME));
    this.engine.seek(this.time);
  }

  private step(): void {
    this.time += FRAME;
    this.engine.step(this.time);
  }

  private checked(result: number): number {
    checkValues(this.engine, this.work, this.time);
    return result;
  }
}

const ours = (folder: string, size: Size, work: Work): Driver =>
  new Driver(Sequoia.open(showFile(folder, size)), work);

export async function measureSteps(folder: string): Promise<Figure[]> {
  const work = workOf('show');
  const we = ours(folder, 'show', work);
  const three = new Driver(threeMixer(work), work);
  const limit = new Driver(typedArrays(work), work);
  collectGarbage();
  const step = inTurns(ROUNDS, { we: () => we.play(), three: () => three.play(), limit: () => limit.play() });
  const seek = inTurns(ROUNDS, { we: () => we.seek(), three: () => three.seek(), limit: () => limit.seek() });
  return [
    figure('step-vs-three', step.we / step.three, '×', 1),
    figure('seek-vs-three', seek.we / seek.three, '×', 2),
    figure('step-show', step.we, 'µs'),
    figure('step-show-three', step.three, 'µs'),
    figure('step-show-typed-arrays', step.limit, 'µs'),
    figure('seek-show', seek.we, 'µs'),
    figure('seek-show-three', seek.three, 'µs'),
    figure('seek-show-typed-arrays', seek.limit, 'µs'),
    figure('step-paced', await we.paced(), 'µs'),
    figure('step-paced-three', await three.paced(), 'µs'),
  ];
}

/** A window may make no code, so that its composer resets states the slower way. */
export function measureStepsWithoutCode(folder: string): Figure[] {
  const work = workOf('show');
  z.config({ jitless: true });
  try {
    const [we, three] = [ours(folder, 'show', work), new Driver(threeMixer(work), work)];
    collectGarbage();
    const step = inTurns(ROUNDS, { we: () => we.play(), three: () => three.play() });
    return [figure('step-no-eval-vs-three', step.we / step.three, '×')];
  } finally {
    z.config({ jitless: false });
  }
}

export function measureGrowth(folder: string): Figure[] {
  const [song, tenfold] = [workOf('song'), workOf('10x')];
  const [small, large] = [ours(folder, 'song', song), ours(folder, '10x', tenfold)];
  collectGarbage();
  const step = inTurns(ROUNDS, { small: () => small.play(), large: () => large.play() });
  return [
    figure('step-growth', step.large / tenfold.rows.length / (step.small / song.rows.length), '×', 2),
    figure('step-song', step.small, 'µs'),
    figure('step-10x', step.large, 'µs'),
  ];
}

/** These peers take milliseconds for a step, so they are given fewer. */
function againstSlow(folder: string, name: string, make: (work: Work) => Engine, steps: number): Figure[] {
  const work = workOf('show');
  const [we, peer] = [ours(folder, 'show', work), new Driver(make(work), work, 20)];
  collectGarbage();
  const step = inTurns(7, { we: () => we.play(), peer: () => peer.play(steps) });
  return [
    figure(`step-vs-${name}`, step.we / step.peer, '×', 0.01),
    figure(`step-vs-${name}-theirs`, step.peer, 'µs'),
  ];
}

export const measureTheatre = (folder: string): Figure[] =>
  againstSlow(folder, 'theatre', (work) => new Theatre(work), 120);

export const measureSuperfly = (folder: string): Figure[] => againstSlow(folder, 'superfly', superfly, 12);
