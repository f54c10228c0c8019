import { getHeapStatistics } from 'node:v8';
import {
  createBinding,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  type Sequence,
  type Show,
  z,
} from '@sequoia/sdk';
import { ZERO } from '@sequoia/sdk/internal';
import { freeze } from 'immer';
import { type Figure, figure } from '../figure';
import { median } from '../percentile';
import { registry, Sequoia, showFile } from './sequoia';
import { collectGarbage } from './timing';
import { checkValues, FRAME, type Size, type Work, workOf } from './work';

/** Few enough that no collection falls within most rounds. */
const STEPS = 200;

function megabytesHeld(): number {
  // The second collection frees the buffers that the first found dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function memoryOf(path: string): number {
  const before = megabytesHeld();
  const opened = Sequoia.open(path);
  const after = megabytesHeld();
  opened.step(FRAME);
  return after - before;
}

/** What an open show and its composer keep. */
export function measureMemory(folder: string): Figure[] {
  const sizes: Size[] = ['song', 'show', '10x'];
  const paths = sizes.map((size) => showFile(folder, size));
  return sizes.map((size, i) => figure(`memory-${size}`, memoryOf(paths[i] as string), 'MB'));
}

/** The show with one more song, which plays its first. */
function nested(show: Show): Show {
  const inner = show.songs[0] as Sequence;
  const plays = registry.add(
    'nesting',
    definePlugin((builder) =>
      builder.registerTrack('plays', {
        section: builder.registerSection('play', {
          model: z.object({}),
          nests: () => ({ song: inner.id, speed: 1, loop: false, cast: {} }),
        }),
      }),
    ),
  );
  const track = createTrack(plays, [createSection(plays, { start: ZERO, end: inner.length })]);
  const bindings = [createBinding(registry.bindings.get(plays.id) as never, { tracks: [track] })];
  const outer = createSong('Outer', { length: inner.length, bindings });
  return freeze({ ...show, songs: [inner, outer] }, true);
}

/** Bytes a step, templates included, where no section starts or ends. The steps are a tick long, to stay there. */
function allocated(sequoia: Sequoia, work: Work): number {
  const edges = work.rows.flatMap((row) => row.map(({ end }) => end)).sort((a, b) => a - b);
  const calm = edges.filter((edge, i) => (edges[i + 1] ?? 0) - edge > FRAME && edge < work.length);
  let time = 0;
  const play = (steps: number, by: number): number => {
    const before = getHeapStatistics().used_heap_size;
    for (let n = 0; n < steps; n++) {
      time += by;
      sequoia.step(time);
    }
    return getHeapStatistics().used_heap_size - before;
  };
  play(20_000, FRAME);
  const rounds = calm.slice(0, 101).map((edge) => {
    time = edge + FRAME / 4;
    sequoia.seek(time);
    play(2, 1);
    const bytes = play(STEPS, 1) - play(0, 1);
    checkValues(sequoia, work, time);
    return bytes / STEPS;
  });
  return median(rounds);
}

export function measureAllocation(folder: string): Figure[] {
  const work = workOf('show');
  const sequoia = Sequoia.open(showFile(folder, 'show'));
  return [
    figure('step-allocates', allocated(sequoia, work), 'bytes', 0),
    figure('step-allocates-nested', allocated(new Sequoia(nested(sequoia.composer.show)), work), 'bytes', 0),
  ];
}
