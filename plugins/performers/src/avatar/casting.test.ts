import { pointAt, seconds } from '@sequoia/sdk';
import { Box3, ShaderLib, Vector3 } from 'three';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { humanoidGlb, JOINTS, type Joint } from '../files/humanoid.fixture';
import { castModel, declareVrm, degreesOf } from './avatar.fixture';
import { LINGER_MS } from './green-room';
import { meshesIn } from './meshes';
import { modelProblem } from './problem';

afterEach(() => void vi.useRealTimers());

const prepared = () => new Promise(setImmediate);

/** Which of the two is in sight. */
function shown(group): string[] {
  const found = [];
  group.traverseVisible(
    (node) => node.isSkinnedMesh && found.push(node.name === 'Body' ? 'model' : 'figure'),
  );
  return found;
}

const toon = humanoidGlb({
  shapes: ['s0'],
  edit(json) {
    const happy = {
      morphTargetBinds: [{ node: JOINTS.length, index: 0, weight: 1 }],
      materialColorBinds: [{ material: 0, type: 'color', targetValue: [1, 0, 0, 1] }],
    };
    declareVrm(json, { expressions: { preset: { happy } } });
    const mtoon = { specVersion: '1.0', outlineWidthMode: 'worldCoordinates', outlineWidthFactor: 0.01 };
    json.extensionsUsed.push('VRMC_materials_mtoon');
    json.materials = [{ extensions: { VRMC_materials_mtoon: mtoon } }];
    json.meshes[0].primitives[0].material = 0;
  },
});

it('has the figure stand in, on its own legs, until the model is decoded and on the GPU', async () => {
  const longLegs = JOINTS.map(
    ([name, parent, [x, y, z]]): Joint => [name, parent, [x, y > 0.3 ? y + 1 : y, z]],
  );
  const { window, present } = await castModel(humanoidGlb({ joints: longLegs }));
  const { decoded } = window;
  window.decoded = undefined;
  const { draw } = present();
  expect(shown(draw())).toEqual(['figure']);
  const figure = draw().getObjectByProperty('isSkinnedMesh', true);
  expect(Math.abs(new Box3().expandByObject(figure, true).min.y)).toBeLessThan(0.03);
  window.decoded = decoded;
  expect(shown(draw())).toEqual(['figure']);
  await prepared();
  expect(shown(draw())).toEqual(['model']);
});

it('hands the model from one presenter to the next at once, and frees it when none has wanted it for a while', async () => {
  const { window, present } = await castModel(toon);
  const first = present();
  first.draw();
  await prepared();
  const mesh = first.draw().getObjectByName('Body');
  const freed = [];
  for (const part of [mesh.geometry, mesh.material]) part.addEventListener('dispose', () => freed.push(part));

  vi.useFakeTimers();
  first.dispose();
  const second = present();
  expect(second.draw().getObjectByName('Body')).toBe(mesh);
  expect([shown(second.draw()), window.prepared]).toEqual([['model'], 1]);
  const replay = present();
  expect(shown(replay.draw())).toEqual(['model']);
  second.dispose();
  vi.advanceTimersByTime(LINGER_MS);
  expect(freed).toEqual([mesh.material]);
  replay.dispose();
  vi.advanceTimersByTime(LINGER_MS);
  expect(freed).toEqual([mesh.material, mesh.geometry]);
});

it('gives two performers of one file their own bones, blend shapes and colours', async () => {
  const cast = await castModel(toon);
  const [one, other] = [await cast.avatar(), await cast.avatar()];
  other.strike();
  one.strike({}, { happy: 1 }, new Vector3(5, 1, 0));
  const looks = [one.root, other.root, cast.window.decoded.root].map((root) => {
    const [{ skeleton, morphTargetInfluences, material }] = meshesIn(root);
    const { x } = skeleton.bones[0].getWorldPosition(new Vector3());
    return [Math.round(Math.abs(x)), morphTargetInfluences[0], [material].flat()[0].color.g];
  });
  expect(looks).toEqual([
    [5, 1, 0],
    [0, 0, 1],
    [0, 0, 1],
  ]);
});

it('lights MToon and other materials as the figure is lit, with outlines and highlights only on a GPU', async () => {
  const [vrm, plain] = [await castModel(toon), await castModel(humanoidGlb())];
  for (const quality of ['low', 'high']) {
    const materials = [(await vrm.avatar(quality)).node('Body').material].flat();
    expect(materials.map(({ isOutline }) => isOutline)).toEqual(quality === 'low' ? [false] : [false, true]);
    expect(materials[0].fragmentShader).not.toContain('getSpotLightInfo');
    const shaders = { ...ShaderLib.standard };
    (await plain.avatar(quality)).node('Body').material.onBeforeCompile(shaders);
    expect(shaders.fragmentShader).toContain('outgoingLight = onStage(');
    expect(shaders.fragmentShader.includes('lights_fragment_begin')).toBe(quality === 'high');
  }
});

describe("a model's own clips", () => {
  const joints: Joint[] = [...JOINTS, ['Tail', 'Hips', [0, 0.9, -0.1]]];
  const wag = (name: string, degrees: number) => ({
    name,
    seconds: 1,
    fps: 1,
    at: (time) => ({ turns: { Tail: [0, degrees * time, 0] } }),
  });
  const tailed = (list: Joint[]) =>
    humanoidGlb({ joints: list, clips: [wag('Left', 80), wag('Right', -40)] });
  const creature = tailed(joints.filter(([name]) => !/Arm|Hand/.test(name)));

  it("move a humanoid's tail, and crossfade", async () => {
    const { rehearsal, handles, object, avatar } = await castModel(tailed(joints));
    const add = (start: number, end: number, clip: string) =>
      rehearsal.addSection(
        object,
        handles.animation,
        { start: seconds(start), end: seconds(end), easeIn: 0, easeOut: 0 },
        { clip },
      );
    add(0, 6, 'Left');
    add(2, 8, 'Right');
    const { strike, turnOf } = await avatar();
    const tailAt = (time: number) => {
      rehearsal.seek(seconds(time));
      strike();
      return Math.round(degreesOf(turnOf('Tail')));
    };
    expect([0.5, 4, 7, 9, 0.5].map(tailAt)).toEqual([40, 20, 40, 0, 40]);
  });

  it('move a creature that keeps its skeleton, which cameras find by its bounds', async () => {
    const { rehearsal, handles, object, avatar } = await castModel(creature, {
      skeleton: 'own',
      height: 0.5,
      position: [2, 0, 0],
    });
    rehearsal.addSection(object, handles.animation, { start: seconds(0), end: seconds(2), easeIn: 0 });
    const { strike, turnOf, root } = await avatar();
    rehearsal.seek(seconds(0.25));
    strike();
    expect(degreesOf(turnOf('Tail'))).toBeCloseTo(20, 2);
    const { min, max } = new Box3().expandByObject(root, true);
    expect([min.y, max.y]).toEqual([expect.closeTo(0, 3), expect.closeTo(0.5, 3)]);
    const { world } = rehearsal;
    expect(world.ask(object.id, pointAt, 'hips', world.time)).toEqual([2, expect.closeTo(0.25, 3), 0]);
    expect(modelProblem(object, world)).toBeUndefined();
  });

  it('do not make a humanoid of it: the figure stands in, and the cause is named', async () => {
    const { rehearsal, object, present } = await castModel(creature);
    const { draw } = present();
    draw();
    await prepared();
    expect(shown(draw())).toEqual(['figure']);
    expect(modelProblem(object, rehearsal.world)).toMatch(/no humanoid: .*leftHand/);
  });
});
