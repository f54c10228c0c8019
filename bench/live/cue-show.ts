import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seconds } from '@sequoia/sdk';
import { showFile } from '../engine/sequoia';
import { seeded } from '../seeded';

const CUES = 500;
/** Cues are 20 to 60 ms apart, at no regular rate that could fall in step with a timer. */
const GAP = { least: 0.02, spread: 0.04 };
const FIRST_CUE = 1;

export interface CueShow {
  path: string;
  /** In ticks. Cue n sends `/cue n`. */
  starts: number[];
  /** A section of each of the 64 tracks. */
  movable: string[];
}

/** Installs the plugin of the large show's track types, as a user's plugin. */
function installRamps(home: string): void {
  const folder = join(home, 'plugins', 'bench');
  mkdirSync(folder, { recursive: true });
  copyFileSync(
    fileURLToPath(new URL('../engine/ramps-plugin.ts', import.meta.url)),
    join(folder, 'ramps.ts'),
  );
  writeFileSync(join(folder, 'main.ts'), "export { rampsPlugin as default } from './ramps';");
  const sequoia = { id: 'bench', sdk: '>=0.1.0', main: 'main.ts' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'bench', sequoia }));
}

/** Writes the 64 × 1,500 show into a home folder, with a track of OSC cues for a loopback port added. */
export function writeCueShow(home: string, port: number): CueShow {
  installRamps(home);
  const path = showFile(home, 'show');
  const show = JSON.parse(readFileSync(path, 'utf8'));
  const { bindings } = show.songs[0];
  const movable = bindings.map(
    ({ tracks }: { tracks: [{ sections: [{ id: string }] }] }, n: number) => tracks[0].sections[n + 1]?.id,
  );
  const random = seeded(2);
  let time = FIRST_CUE;
  const starts = Array.from({ length: CUES }, () => {
    time += GAP.least + GAP.spread * random();
    return seconds(time);
  });
  const item = (id: string, type: string, data: object): object => ({ id, type, version: 1, data });
  const sections = starts.map((start, n) => ({
    ...item(`cue-${n}`, 'osc.cue', { message: `/cue ${n}` }),
    start,
    end: start + seconds(GAP.least / 2),
  }));
  show.objects.push({ ...item('desk', 'osc.destination', { host: '127.0.0.1', port }), name: 'Desk' });
  bindings.push({
    id: 'desk-binding',
    type: 'osc.destination',
    object: 'desk',
    tracks: [{ ...item('cues', 'osc.cues', {}), sections }],
    takes: [],
    activeTake: null,
  });
  writeFileSync(path, JSON.stringify(show));
  return { path, starts, movable };
}
