import { type BodyPart, pointAt, timeOfBar, type Vec3 } from '@sequoia/sdk';
import { Composer, Registry } from '@sequoia/sdk/internal';
import { describe, expect, test, vi } from 'vitest';
import { loadDemo } from '../kit.fixture';
import { CONCERT, DISCO } from '../music/form';

vi.mock('../music/render-song', () => ({ renderSong: () => new Uint8Array() }));

const registry = new Registry();
const kit = loadDemo(registry);
const { show } = registry.starters.get('both').create();

function open(number: number) {
  const song = show.songs[number];
  const composer = new Composer(registry);
  composer.load(show, song.id);
  const cast = composer.objects(kit.performers.performer).filter(({ binding }) => binding);
  const at = (bar: number) => timeOfBar(song.tempo, bar);
  const partsAt = (part: BodyPart, bar: number): Vec3[] =>
    cast.map(({ id }) => composer.ask(id, pointAt, part, at(bar)) ?? [NaN, NaN, NaN]);
  return { composer, cast, at, partsAt };
}

describe.each([
  { ...CONCERT, number: 0, names: ['Far left', 'Left', 'Centre', 'Right', 'Far right'] },
  { ...DISCO, number: 1, names: ['Red', 'Blue'] },
])('$name', ({ bars, number, names }) => {
  const { cast, partsAt } = open(number);

  test('the performers keep their order and their distance, on the deck', () => {
    expect(cast.map(({ name }) => name)).toEqual(names);
    for (let bar = 0; bar <= bars; bar += 1 / 8) {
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
      for (let bar = step; bar <= bars; bar += step) {
        const now = partsAt(part, bar);
        for (const [i, point] of now.entries()) {
          leap = Math.max(
            leap,
            Math.hypot(...point.map((value, axis) => value - (before[i]?.[axis] ?? NaN))),
          );
        }
        before = now;
      }
      expect(leap, part).toBeLessThan(0.07);
    }
  });
});

test("the concert's lights are bigger in a chorus than in a verse, and confetti waits for the chorus", () => {
  const { composer, at } = open(0);
  const [stage] = composer.objects(kit.stage.stage);
  const [verse, chorus] = [6, 18].map((bar) => stage.stateAt(at(bar)).beams);
  expect(chorus).toBeGreaterThan(verse);
  const kindsAt = (bar: number) =>
    composer
      .objects(kit.effects.emitter)
      .flatMap((one) => one.stateAt(at(bar)).effects.map(({ kind }) => kind));
  expect([6, 18, 37].map(kindsAt)).toEqual([['haze'], ['confetti'], ['confetti', 'sparks']]);
});

test("in each song the cameras frame that song's cast alone", () => {
  const aimAt = (number: number, bar: number) => {
    const { composer, at, partsAt } = open(number);
    composer.evaluate(at(bar), at(bar), 'Jump');
    const { lookAt } = composer.objects(kit.camera.rig)[0].state.picture[0].camera;
    const hips = partsAt('hips', bar);
    return [lookAt[2], hips.reduce((sum, [, , z]) => sum + z, 0) / hips.length];
  };
  // Both are shots of the group, well downstage of where the other song's cast has its marks.
  for (const [aim, cast] of [aimAt(0, 40), aimAt(1, 21)]) expect(aim).toBeCloseTo(cast, 1);
});
