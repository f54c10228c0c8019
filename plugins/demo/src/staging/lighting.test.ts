import { pointAt, timeOfBar } from '@sequoia/sdk';
import { Composer, Registry } from '@sequoia/sdk/internal';
import { Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { loadDemo } from '../kit.fixture';

vi.mock('../music/render-song', () => ({ renderSong: () => new Uint8Array() }));

const registry = new Registry();
const { lights, performers } = loadDemo(registry);
const { show } = registry.starters.get('both').create();

function sceneAt(song: number, bar: number) {
  const world = new Composer(registry);
  world.load(show, show.songs[song].id);
  const time = timeOfBar(world.song.tempo, bar);
  world.evaluate(time, time, 'Jump');
  const inSong = (type) => world.objects(type).filter(({ binding }) => binding);
  const cast = inSong(performers.performer);
  const stateOf = (name: string) => inSong(lights.light).find((one) => one.name === name).state;
  const litBy = (name: string) => {
    const { position, direction, cone } = stateOf(name);
    const inCone = ({ id }) =>
      new Vector3(...world.ask(id, pointAt, 'head', time))
        .sub(new Vector3(...position))
        .angleTo(new Vector3(...direction)) <
      (cone * Math.PI) / 360;
    return cast.filter(inCone).map((one) => one.name);
  };
  return { cast, stateOf, litBy, kinds: inSong(lights.light).map(({ data }) => data.kind === 'point') };
}

test("Disco's spot swings from Red, across the floor between them, to Blue", () => {
  expect([6, 8, 10].map((bar) => sceneAt(1, bar).litBy('Follow spot'))).toEqual([['Red'], [], ['Blue']]);
});

test("Disco's point light changes colour and intensity", () => {
  const [solo, chorus] = [6, 15].map((bar) => sceneAt(1, bar).stateOf('Glow'));
  expect(chorus.color).not.toBe(solo.color);
  expect(chorus.intensity).toBeGreaterThan(solo.intensity * 2);
});

test.each([6, 10, 25, 27, 30])("in bar %i of the concert's verses, the spots are on whoever sings", (bar) => {
  const { cast, litBy } = sceneAt(0, bar);
  const singers = cast.filter(({ state }) => state.steps.some(({ sings }) => sings)).map(({ name }) => name);
  expect([...new Set([...litBy('Left spot'), ...litBy('Right spot')])]).toEqual(singers);
});

test('both songs have as many spot and point lights, so that no lit shader changes between them', () => {
  expect(sceneAt(1, 0).kinds.sort()).toEqual(sceneAt(0, 0).kinds.sort());
});
