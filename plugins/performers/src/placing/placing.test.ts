import { readFileSync } from 'node:fs';
import { seconds, sectionIndex } from '@sequoia/sdk';
import { expect, test } from 'vitest';
import { createStage } from '../animation/animation.fixture';
import { humanoidBvh, humanoidGlb, JOINTS } from '../files/humanoid.fixture';
import { createMediaHandler } from './media-handler';

const walk = { seconds: 2, at: (t) => ({ move: [0, 0, t] }) };
const SHORT = JOINTS.map(([name, parent, at]) => [name, parent, at.map((metres) => metres * 0.8)]);
const ARMLESS = JOINTS.filter(([name]) => !/Arm|Hand/.test(name));
const fbx = (name) => readFileSync(new URL(`../files/fbx/${name}`, import.meta.url));

function setUp() {
  const stage = createStage();
  const { rehearsal, types } = stage;
  return {
    ...stage,
    cast: () => rehearsal.world.objects(types.performer),
    /** Each of a performer's tracks, as its sections' starts and ends in seconds. */
    lanes: ({ binding }) =>
      binding.tracks.map((track) =>
        sectionIndex(track).sections.flatMap(({ start, end }) => [start / seconds(1), end / seconds(1)]),
      ),
    async drop(name, bytes, onto?) {
      const id = await rehearsal.addMedia(name, bytes);
      return { id, notes: rehearsal.placeMedia(id, onto) };
    },
  };
}

test('models become new performers of their own height, each with room, a name and a colour', async () => {
  const { drop, cast } = setUp();
  for (let n = 0; n < 16; n++) await drop('Mei.glb', humanoidGlb({ joints: SHORT }));
  const [, first, second] = cast();
  expect([first.name, second.name]).toEqual(['Mei', 'Mei 2']);
  expect(first.data).toMatchObject({ position: [1.6, 0, 0], height: 1.4, skeleton: 'humanoid' });
  expect(
    new Set(
      cast()
        .slice(0, 8)
        .map(({ data }) => data.color),
    ).size,
  ).toBe(8);
  expect(new Set(cast().map(({ data }) => String(data.position))).size).toBe(17);
});

test("a model becomes the selected performer's, with only those corrections that name a node", async () => {
  const { drop, cast, object, change, lanes } = setUp();
  change({ bones: { neck: null, jaw: 'Chin' }, position: [2, 0, 0], skeleton: 'own' });
  const { id } = await drop('Mei.glb', humanoidGlb({ joints: SHORT, clips: [walk] }), object);
  expect(cast()).toHaveLength(1);
  expect(object.data).toMatchObject({ file: id, height: 1.4, position: [2, 0, 0], skeleton: 'humanoid' });
  expect(object.data.bones).toEqual({ jaw: 'Chin' });
  expect(lanes(object)).toEqual([[0, 2]]);
});

test('Model offers models and Walking clips motions, and the figure is always a humanoid', async () => {
  const { drop, object, rehearsal, types } = setUp();
  await drop('Mei.glb', humanoidGlb({}));
  await drop('Step.bvh', humanoidBvh(walk));
  const offered = (field) =>
    types.performer.choices(field, object, rehearsal.world).map(({ label }) => label);
  expect(offered('file')).toEqual(['Built-in figure', 'Mei.glb']);
  expect(offered('walkFiles')).toEqual(['Step.bvh']);
  expect(types.performer.model.parse({ file: null, skeleton: 'own' }).skeleton).toBe('humanoid');
});

test('a creature keeps its skeleton and plays its clip, and a model without clips waits for its bones', async () => {
  const { drop, cast, object, lanes } = setUp();
  const { notes } = await drop('Snake.glb', humanoidGlb({ joints: ARMLESS, clips: [walk] }), object);
  expect(notes).toEqual([expect.stringMatching(/^Snake keeps its own skeleton.*no bone for .*leftHand/)]);
  expect(lanes(cast()[1])).toEqual([[0, 2]]);
  const still = await drop('Statue.glb', humanoidGlb({ joints: ARMLESS }));
  expect(still.notes).toEqual([expect.stringMatching(/^The figure stands in for Statue/)]);
  expect(cast().map(({ data }) => data.skeleton)).toEqual(['humanoid', 'own', 'humanoid']);
});

test('a glTF without a skin is left to be a prop', async () => {
  const { rehearsal, types } = setUp();
  const edit = (json) => {
    delete json.skins;
    delete json.nodes.at(-1).skin;
  };
  const accepts = async (bytes) => {
    const id = await rehearsal.addMedia('thing.glb', bytes);
    return createMediaHandler(types).accepts({ id, extension: 'glb' }, rehearsal.world);
  };
  expect(await accepts(humanoidGlb({ edit, clips: [walk] }))).toBe(false);
  expect(await accepts(humanoidGlb())).toBe(true);
});

test('a motion goes to the selected performer or else the latest model, at the playhead and under any poses', async () => {
  const { drop, cast, object, lanes, rehearsal, pose } = setUp();
  await drop('Mei.glb', humanoidGlb());
  pose(0, 9);
  for (const time of [1, 3, 4, 5.5]) {
    rehearsal.seek(seconds(time));
    expect((await drop('walk.bvh', humanoidBvh(walk), object)).notes).toEqual([]);
  }
  expect(lanes(object)).toEqual([
    [1, 3, 3, 5],
    [4, 6, 5.5, 7.5],
    [0, 9],
  ]);
  expect((await drop('walk.bvh', humanoidBvh(walk))).notes[0]).toMatch(/^Mei performs walk/);
  expect(lanes(cast()[1])).toEqual([[5.5, 7.5]]);
});

test('a motion carries on from the clip before it, unless a walk has come between', async () => {
  const { drop, object, rehearsal, types, at } = setUp();
  rehearsal.addSection(
    object,
    types.blocking,
    { start: seconds(6), end: seconds(9) },
    { points: [{ x: 2, z: 0 }] },
  );
  for (const time of [0, 3, 10]) {
    rehearsal.seek(seconds(time));
    await drop('walk.bvh', humanoidBvh(walk), object);
  }
  expect([4, 11].map((time) => Math.round(at(time).place('hips')[2]))).toEqual([3, 1]);
});

test('a motion brings a figure to a song that has nobody to dance it', async () => {
  const { drop, cast, change, lanes } = setUp();
  change({ skeleton: 'own' });
  await drop('walk.bvh', humanoidBvh(walk));
  expect(cast()[1].data.file).toBeNull();
  expect(lanes(cast()[1])).toEqual([[0, 2]]);
});

test('an FBX with skin is only a motion to one who has a model', async () => {
  const { drop, object, lanes, at } = setUp();
  const model = await drop('Mei.glb', humanoidGlb(), object);
  const { notes } = await drop('dancer.fbx', fbx('dancer.fbx'), object);
  expect(notes).toEqual([expect.stringMatching(/^Only the motion of dancer/)]);
  expect(object.data.file).toBe(model.id);
  expect(lanes(object)).toEqual([[0, 1]]);
  expect(at(0.5).place('hips')[2]).toBeCloseTo(0.5, 1);
});

test('a motion that is broken or no humanoid is refused with the cause, and a broken VRM costs nobody their model', async () => {
  const { drop, cast, object } = setUp();
  await expect(drop('cut.bvh', humanoidBvh(walk).slice(0, 4000))).rejects.toThrow(/frame/);
  await expect(drop('snake.bvh', humanoidBvh(walk, ARMLESS))).rejects.toThrow(/no bone for .*leftHand/);
  const { id } = await drop('Mei.glb', humanoidGlb(), object);
  const broken = await drop('cut.vrm', humanoidGlb().slice(0, 500), object);
  expect(cast().map(({ data }) => data.file)).toEqual([id, broken.id]);
});
