import type { Section, World } from '@sequoia/sdk';
import { CHANNELS, type DmxHandles, type OutputState, type OutputView, type Raw } from './model';
import { fixtureLevels } from './patch/fixture-levels';
import type { Stage } from './patch/head-path';
import { rawLevels } from './raw-levels';

const CATCH_UP_MS = 100;

/** For the levels of one step. */
export function stageOf(world: World, { lights }: DmxHandles): Stage {
  return { world, lights, deadline: performance.now() + CATCH_UP_MS };
}

/** Those that the patch or a raw section of any song uses, ascending. No other is sent, so a desk may have them. */
export function universesOf({ id, data }: OutputView, { show }: World, { raw }: DmxHandles): number[] {
  const sections = show.songs
    .flatMap(({ bindings }) => bindings.find(({ object }) => object === id)?.tracks ?? [])
    .flatMap((track) => (track.type === raw.id ? (Object.values(track.sections) as Section<Raw>[]) : []));
  const used = [...data.patch, ...sections.map((one) => one.data)].map(({ universe }) => universe);
  return [...new Set(used)].sort((a, b) => a - b);
}

/** On each channel, a track's sections take their weights' share, and the rest is left to what is below. */
function layOver(levels: Float64Array, layer: OutputState['layers'][number], universe: number): void {
  const here = layer.filter(({ section }) => section.data.universe === universe);
  if (here.length === 0) return;
  const below = levels.slice();
  for (const { section, weight } of here) {
    for (const [channel, level] of rawLevels(section.data).levels)
      levels[channel - 1] = (levels[channel - 1] ?? 0) + weight * (level - (below[channel - 1] ?? 0));
  }
}

/** The 512 levels of a universe now: the patch, where the higher of two fixtures wins, and the raw tracks over it. */
export function levelsOf(output: OutputView, universe: number, stage: Stage): Uint8Array {
  const levels = new Float64Array(CHANNELS);
  for (const fixture of output.data.patch) {
    if (fixture.universe !== universe) continue;
    for (const [i, level] of fixtureLevels(fixture, stage).entries()) {
      const at = fixture.address - 1 + i;
      if (at < CHANNELS) levels[at] = Math.max(levels[at] ?? 0, level);
    }
  }
  for (const layer of output.state.layers) layOver(levels, layer, universe);
  return new Uint8Array(levels.map(Math.round));
}
