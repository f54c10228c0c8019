import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BindingType,
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  EvalType,
  type Section,
  type Sequence,
  type Show,
  type Ticks,
  type TrackType,
  ticks,
} from '@sequoia/sdk';
import { Composer, Registry, ZERO } from '@sequoia/sdk/internal';
import { readShow } from '../../electron/host/storage/read-show';
import { showToText } from '../../electron/host/storage/show-text';
import { rampsPlugin } from './ramps-plugin';
import { type Engine, type Key, keyOf, type Ramp, type Size, workOf } from './work';

export const registry = new Registry();
const types = registry.add('bench', rampsPlugin);

function sectionOf(key: Key, { start, end, from, to }: Ramp): Section {
  const range = { start: ticks(start), end: ticks(end) };
  if (key === 'gain') return createSection(types.gain, range, { points: [from, to] });
  if (key !== 'density') return createSection(types[key] as typeof types.level, range, { from, to });
  return createSection(types.density, { ...range, easeIn: ticks(end - start) }, { density: to });
}

/** The path of a show file that holds the work, with an object for each track. */
export function showFile(folder: string, size: Size): string {
  const path = join(folder, `${size}.sequoia`);
  if (existsSync(path)) return path;
  const { rows } = workOf(size);
  const typeOf = (track: number): TrackType => types[keyOf(track)] as TrackType;
  const objects = rows.map((_, i) => createObject(typeOf(i).binding as BindingType, `Object ${i + 1}`));
  const bindings = objects.map((object, i) => {
    const sections = rows[i]?.map((ramp) => sectionOf(keyOf(i), ramp));
    return createBinding(object, { tracks: [createTrack(typeOf(i), sections)] });
  });
  const length = ticks(Math.max(...rows.map((row) => row.at(-1)?.end ?? 0)));
  const songs = [createSong('Bench', { length, bindings })];
  writeFileSync(path, showToText({ name: 'Bench', media: [], objects, songs }));
  return path;
}

export class Sequoia implements Engine {
  readonly name = 'Sequoia';
  readonly composer = new Composer(registry);

  /** From the file to the first frame, as the host opens a show. */
  static open(path: string): Sequoia {
    return new Sequoia(readShow(path, registry).show);
  }

  /** Cues the last song. */
  constructor(show: Show) {
    this.composer.load(show, (show.songs.at(-1) as Sequence).id);
    this.seek(ZERO);
  }

  step(to: number): void {
    this.composer.evaluate(this.composer.time, to as Ticks, EvalType.Play);
  }

  seek(to: number): void {
    this.composer.evaluate(this.composer.time, to as Ticks, EvalType.Jump);
  }

  value(track: number): number | undefined {
    const object = this.composer.object(this.composer.show.objects[track]?.id ?? '');
    return (object?.state as Record<Key, number> | undefined)?.[keyOf(track)];
  }
}
