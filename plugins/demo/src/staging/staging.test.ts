import performersPlugin from '@sequoia/plugin-performers';
import stagePlugin from '@sequoia/plugin-stage';
import { type BodyPart, createSong, pointAt, type Sequence, ticks, timeOfBar, type Vec3 } from '@sequoia/sdk';
import { Composer, Registry } from '@sequoia/sdk/internal';
import { expect, test } from 'vitest';
import { BARS, BPM } from '../music/form';
import { stageConcert } from './staging';

const registry = new Registry();
const stage = registry.add('stage', stagePlugin);
const performers = registry.add('performers', performersPlugin);
const tempo: Sequence['tempo'] = [{ at: ticks(0), bpm: BPM, beatsPerBar: 4 }];
const concert = stageConcert(stage, performers, tempo);
const song = createSong('Song', { tempo, groups: concert.groups, bindings: concert.bindings });
const composer = new Composer(registry);
composer.load(
  { name: 'Show', media: [], objects: [concert.stage, ...concert.performers], songs: [song] },
  song.id,
);

function partsAt(part: BodyPart, bar: number): Vec3[] {
  return concert.performers.map(
    ({ id }) => composer.ask(id, pointAt, part, timeOfBar(tempo, bar)) ?? [NaN, NaN, NaN],
  );
}

test('the performers keep their order and their distance, on the deck', () => {
  expect(concert.performers.map(({ name }) => name)).toEqual([
    'Far left',
    'Left',
    'Centre',
    'Right',
    'Far right',
  ]);
  for (let bar = 0; bar <= BARS; bar += 1 / 8) {
    const hips = partsAt('hips', bar);
    hips.forEach(([x, , z], i) => {
      expect(x - (hips[i - 1]?.[0] ?? -7), `bar ${bar}`).toBeGreaterThan(0.95);
      expect(Math.abs(z)).toBeLessThan(2);
    });
  }
});

test('nobody jumps from one pose to another, up to and including the last tick', () => {
  const step = 1 / 256;
  for (const part of ['head', 'hands', 'feet'] as const) {
    let leap = 0;
    let before = partsAt(part, 0);
    for (let bar = step; bar <= BARS; bar += step) {
      const now = partsAt(part, bar);
      for (const [i, point] of now.entries()) {
        leap = Math.max(leap, Math.hypot(...point.map((value, axis) => value - (before[i]?.[axis] ?? NaN))));
      }
      before = now;
    }
    expect(leap, part).toBeLessThan(0.07);
  }
});

test('the lights are bigger in a chorus than in a verse, and confetti waits for the last one', () => {
  const [view] = composer.objects(stage.stage);
  const [verse, chorus, last] = [6, 18, 42].map((bar) => ({ ...view?.stateAt(timeOfBar(tempo, bar)) }));
  expect(chorus?.beams).toBeGreaterThan(verse?.beams ?? 1);
  expect([verse?.confetti, chorus?.confetti, last?.confetti]).toEqual([0, 0, 1]);
});
