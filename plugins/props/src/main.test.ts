import { pointAt, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Group, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { arrange } from './arrangement';
import plugin from './main';
import { presentProp } from './presenter';

const round = (numbers) => [...numbers].map((value) => Math.round(value * 1000) / 1000 + 0);

function staged(data, media = {}) {
  const rehearsal = new Rehearsal();
  const { prop, copies } = rehearsal.load('props', plugin);
  const object = rehearsal.addObject(prop, data);
  const group = new Group();
  const presenter = presentProp({ group, object, quality: 'low', media });
  const mesh = () => group.getObjectByProperty('isInstancedMesh', true);
  /** X, Y, Z and width of each thing that is drawn. */
  const drawnAt = (time: number) => {
    rehearsal.seek(seconds(time));
    presenter.update(rehearsal.world);
    return Array.from({ length: mesh()?.count ?? 0 }, (_, i) => {
      const matrix = new Matrix4().fromArray(mesh().instanceMatrix.array, i * 16);
      return round([
        ...new Vector3().setFromMatrixPosition(matrix),
        new Vector3().setFromMatrixScale(matrix).x,
      ]);
    });
  };
  const copy = (placement, fields) => rehearsal.addSection(object, copies, placement, fields);
  return { rehearsal, object, mesh, drawnAt, copy };
}

test('copies of a hidden prop exist for their section, and grow with its weight', () => {
  const { copy, drawnAt } = staged({ position: [1, 2, 3], scale: [2, 2, 2], visible: false });
  copy(
    { start: seconds(1), end: seconds(9), easeIn: seconds(2) },
    { count: 3, arrangement: 'row', spread: 4, size: 0.5 },
  );
  const row = (width) => [-1, 1, 3].map((x) => [x, 2, 3, width]);
  expect([0.5, 5, 2, 9].map(drawnAt)).toEqual([[], row(1), row(0.5), []]);
});

test("a ring orbits in its section's own time, about the prop", () => {
  const { copy, drawnAt } = staged({ position: [0, 0, 0] });
  copy({ start: seconds(10), end: seconds(20), offset: seconds(0.5) }, { count: 2, spread: 2, orbit: 15 });
  expect(drawnAt(10.5)).toEqual([0, 1, -1].map((x) => [x, 0, 0, 1]));
});

test('a grid has square cells, and a scatter fills its circle as its seed says', () => {
  const spots = (flock) =>
    arrange({ spread: 4, turned: 0, seed: 1, ...flock }).map(({ x, z }) => round([x, z]));
  expect(spots({ arrangement: 'grid', count: 5 }).join(' ')).toBe('-2,-1 0,-1 2,-1 -2,1 0,1');
  const scatter = spots({ arrangement: 'scatter', count: 200 });
  expect(Math.max(...scatter.map((spot) => Math.hypot(...spot)))).toBeLessThan(2.001);
  const quarters = [0, 1, 2, 3].map(
    (n) => scatter.filter(([x, z]) => 2 * Number(x > 0) + Number(z > 0) === n).length,
  );
  expect(Math.min(...quarters)).toBeGreaterThan(35);
  expect(spots({ arrangement: 'scatter', count: 9 })).toEqual(scatter.slice(0, 9));
  expect(spots({ arrangement: 'scatter', count: 9, seed: 2 })).not.toEqual(scatter.slice(0, 9));
});

test('a camera finds the top of a prop that is scaled and lies on its side', () => {
  const { rehearsal, object } = staged({ position: [1, 1, 0], rotation: [0, 0, 90], scale: [1, 4, 1] });
  expect(round(rehearsal.world.ask(object.id, pointAt, 'head', seconds(0)))).toEqual([-1, 1, 0]);
});

test('a model is nothing while it loads, and a stand-in once it has failed', () => {
  let problem: string | undefined;
  const { drawnAt, mesh } = staged({ shape: 'model', file: 'f' }, { decode() {}, problem: () => problem });
  expect(drawnAt(0)).toEqual([]);
  problem = 'damaged';
  expect(drawnAt(0)).toHaveLength(1);
  expect(mesh().material.wireframe).toBe(true);
});
