import { freeze } from 'immer';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  EvalType,
  type Section,
  seconds,
  type Ticks,
  template,
  ticks,
  z,
} from '../sdk/src/index';
import { Composer, Registry } from '../sdk/src/internal';
import { type Figure, figure } from './figure';

const TRACKS = 64;
const FRAME = seconds(1 / 60);
/** Two minutes, which fit in the shorter song. */
const STEPS = 7200;
const SEEKS = 2000;
const ROUNDS = 9;

const model = z.object({ from: z.number(), to: z.number() });
type Ramp = z.output<typeof model>;

const registry = new Registry();
const { dial, ramps } = registry.add(
  'bench',
  definePlugin((builder) => {
    const dial = builder.registerBinding('dial', { restState: () => ({ value: -1 }) });
    const ramps = builder.registerTrack('ramps', {
      binding: dial,
      section: builder.registerSection('ramp', { model }),
      createTemplate: template((state, sections) => {
        for (const { data, section, elapsed } of sections) {
          state.value = data.from + ((data.to - data.from) * elapsed) / (section.end - section.start);
        }
      }),
    });
    return { dial, ramps };
  }),
);

/** Park and Miller's generator, so that every run measures the same show. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A song of 64 tracks, each a row of `count` ramps from 0.5 to 4 s long. */
class Song {
  private readonly composer = new Composer(registry);
  private readonly rows: Section<Ramp>[][];
  /** Where the shortest track ends. */
  private readonly length: number;
  private readonly random = seeded(1);

  constructor(count: number) {
    this.rows = Array.from({ length: TRACKS }, () => {
      let end = ticks(0);
      return Array.from({ length: count }, () => {
        const start = end;
        end = ticks(start + seconds(0.5 + 3.5 * this.random()));
        return createSection(ramps, { start, end }, { from: this.random(), to: this.random() });
      });
    });
    this.length = Math.min(...this.rows.map((row) => row.at(-1)?.end ?? 0));
    const objects = this.rows.map((_, i) => createObject(dial, `Dial ${i}`));
    const bindings = objects.map((object, i) =>
      createBinding(object, { tracks: [createTrack(ramps, this.rows[i])] }),
    );
    const song = createSong('Bench', { length: ticks(this.length), bindings });
    this.composer.load(freeze({ name: 'Bench', media: [], objects, songs: [song] }, true), song.id);
  }

  /** Throws unless every dial shows what a linear scan of its row gives. */
  check(): void {
    const { time } = this.composer;
    const dials = this.composer.objects(dial);
    this.rows.forEach((row, i) => {
      const ramp = row.find(({ start, end }) => start <= time && time < end);
      if (!ramp) throw new Error(`Track ${i} has no section at ${time}`);
      const part = (time - ramp.start) / (ramp.end - ramp.start);
      const expected = ramp.data.from * (1 - part) + ramp.data.to * part;
      const actual = dials[i]?.state.value ?? Number.NaN;
      if (!(Math.abs(actual - expected) < 1e-9))
        throw new Error(`Track ${i} at ${time} is ${actual}, not ${expected}`);
    });
  }

  /** Microseconds a step, playing at 60 fps from somewhere in the song. */
  play(steps: number, afterEach?: () => void): number {
    this.go(ticks(this.random() * (this.length - 1 - steps * FRAME)), EvalType.Jump);
    return this.timed(steps, () => this.go(ticks(this.composer.time + FRAME), EvalType.Play), afterEach);
  }

  /** Microseconds a seek, to anywhere in the song. */
  seek(seeks: number, afterEach?: () => void): number {
    return this.timed(
      seeks,
      () => this.go(ticks(this.random() * (this.length - 1)), EvalType.Jump),
      afterEach,
    );
  }

  private go(to: Ticks, type: EvalType): void {
    this.composer.evaluate(this.composer.time, to, type);
  }

  private timed(count: number, work: () => void, afterEach?: () => void): number {
    const began = performance.now();
    for (let n = 0; n < count; n++) {
      work();
      afterEach?.();
    }
    return ((performance.now() - began) * 1000) / count;
  }
}

/** The two songs take turns and each keeps its best round, so that a busy machine skews neither. */
export function measure(): Figure[] {
  const small = { song: new Song(100), step: Infinity, seek: Infinity };
  const large = { song: new Song(5000), step: Infinity, seek: Infinity };
  for (const { song } of [small, large]) {
    song.play(300, () => song.check());
    song.seek(30, () => song.check());
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const one of [small, large]) {
      one.step = Math.min(one.step, one.song.play(STEPS));
      one.seek = Math.min(one.seek, one.song.seek(SEEKS));
    }
  }
  return [
    figure('step-growth', large.step / small.step, '×', 2),
    figure('step-100', small.step, 'µs'),
    figure('step-5000', large.step, 'µs'),
    figure('seek-100', small.seek, 'µs'),
    figure('seek-5000', large.seek, 'µs'),
  ];
}
