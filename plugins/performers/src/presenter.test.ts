import { type BodyPart, pointAt } from '@sequoia/sdk';
import { Group, Raycaster, SkinnedMesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { type Performer, performerModel } from './model';
import { MOVES, type MoveName } from './motion/moves';
import { presentPerformer } from './presenter';
import { createSolo, type Routine, type Solo } from './show.fixture';

/** Each move for two seconds, crossfading into the next at another place. */
const MEDLEY: Routine = (Object.keys(MOVES) as MoveName[]).map((move, i) => [
  i * 2 - 0.5,
  i * 2 + 2,
  { move, mirror: i % 3 === 0, across: (i % 2) * 0.4 },
]);

function present(data: Partial<Performer>): Solo & { draw(time: number): SkinnedMesh } {
  const solo = createSolo(MEDLEY, data);
  const group = new Group();
  const presenter = presentPerformer({ group, object: solo.object, quality: 'low' });
  presenter.update(solo.world);
  const mesh = group.getObjectByProperty('isSkinnedMesh', true);
  if (!(mesh instanceof SkinnedMesh)) throw new Error('No skinned mesh was drawn');
  return {
    ...solo,
    draw(time) {
      solo.seek(time);
      presenter.update(solo.world);
      group.updateMatrixWorld();
      return mesh;
    },
  };
}

test('pointAt agrees with the drawn bones, at any height and place', () => {
  const { world, object, draw } = present({
    height: 1.9,
    position: [-2, 0.5, 1],
    rotation: [10, 70, -20],
    scale: [1.5, 0.8, 1.1],
  });
  for (let time = 0; time < 28; time += 0.37) {
    const { skeleton } = draw(time);
    const on = (bone: string, up = 0): Vector3 =>
      skeleton.getBoneByName(bone)?.localToWorld(new Vector3(0, up, 0)) ?? new Vector3();
    const drawn: Record<BodyPart, Vector3> = {
      head: on('head', 0.115),
      chest: on('chest', 0.15),
      hips: on('hips'),
      hands: on('handL').lerp(on('handR'), 0.5),
      feet: on('footL').lerp(on('footR'), 0.5),
    };
    for (const [part, point] of Object.entries(drawn)) {
      const answer = world.ask(object.id, pointAt, part as BodyPart, world.time) ?? [];
      expect(point.distanceTo(new Vector3(...answer)), `${part} at ${time}`).toBeLessThan(1e-6);
    }
  }
});

test('no part of the mesh goes under the floor, and only a jump leaves it', () => {
  const { object, draw } = present({});
  const vertex = new Vector3();
  for (let time = 0; time < 28; time += 0.19) {
    const mesh = draw(time);
    let lowest = Infinity;
    for (let i = 0; i < mesh.geometry.getAttribute('position').count; i++) {
      lowest = Math.min(lowest, mesh.getVertexPosition(i, vertex).y);
    }
    expect(lowest, `at ${time}`).toBeGreaterThan(-0.001);
    const { steps } = object.state;
    if (steps.length === 1 && steps[0]?.move !== 'jump') expect(lowest, `at ${time}`).toBeLessThan(0.001);
  }
});

test('a time looks the same whatever was drawn before it', () => {
  const { draw } = present({});
  const bonesAt = (time: number): number[][] =>
    draw(time).skeleton.bones.map((bone) => bone.matrixWorld.toArray());
  const first = bonesAt(21.7);
  expect(bonesAt(3)).not.toEqual(first);
  expect(bonesAt(21.7)).toEqual(first);
});

test('every outfit and hairstyle makes a sound mesh within the triangle budget', () => {
  for (const outfit of performerModel.shape.outfit.unwrap().options) {
    for (const hair of performerModel.shape.hair.unwrap().options) {
      const { geometry } = present({ outfit, hair }).draw(0);
      expect(geometry.getAttribute('position').array.every(Number.isFinite)).toBe(true);
      expect((geometry.index?.count ?? Infinity) / 3).toBeLessThan(3600);
    }
  }
});

test('a ray finds a performer where they stand and dance, for a click to select them', () => {
  const { world, object, draw } = present({ position: [4, 0, 1] });
  const mesh = draw(5);
  const [x, y] = world.ask(object.id, pointAt, 'head', world.time);
  const hits = (across: number) =>
    new Raycaster(new Vector3(across, y, 9), new Vector3(0, 0, -1)).intersectObject(mesh);
  expect(hits(x)).not.toEqual([]);
  expect(hits(0)).toEqual([]);
});
