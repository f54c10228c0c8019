import { Quaternion, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FreeCamera } from '../free-camera';
import { dragged, nudged } from './dragging';
import { outlinesOf } from './outlines';

const START = { position: [1, 2, 3], rotation: [0, 0, 0, 1], scale: [1, 2, 4], visible: true };
const QUARTER_ABOUT_Y = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

/** Drags the pointer from over one point of the stage to over another. */
function drag(kind, axis, from, to, { snap = false, eye = [6, 8, 12], start = START } = {}) {
  const through = (point) => new Ray(new Vector3(...eye)).lookAt(new Vector3(...point));
  return dragged({ handle: { kind, axis }, start, ray: through(from), reach: 1 }, through(to), snap)?.values;
}

test('an arrow keeps the point that was taken under the pointer, and snaps only its own axis', () => {
  expect(drag('move', 0, [1.5, 2, 3], [4.1, 2, 3])).toEqual({ position: [3.6, 2, 3] });
  const start = { ...START, position: [1, 2.1, 3] };
  expect(drag('move', 2, [1, 2.1, 4], [1, 2.1, 2.4], { snap: true, start })).toEqual({
    position: [1, 2.1, 1.5],
  });
});

test('a square slides in its plane, and not at all above the horizon', () => {
  expect(drag('slide', 1, [1.3, 2, 3.3], [-2, 2, 0])).toEqual({ position: [-2.3, 2, -0.3] });
  expect(drag('slide', 1, [1.3, 2, 3.3], [0, 9, 0])).toBeUndefined();
});

test("a ring turns about the stage's axis, whichever way the object already faces", () => {
  const start = { ...START, rotation: QUARTER_ABOUT_Y };
  const { rotation } = drag('turn', 2, [2, 2, 3], [1.05, 3, 3], { snap: true, start });
  // Its own +Z pointed along the stage's +X, which a quarter turn about Z takes to +Y.
  expect(new Vector3(0, 0, 1).applyQuaternion(new Quaternion(...rotation)).y).toBeCloseTo(1);
});

test('a ring that is seen edge on turns as its near side is pushed', () => {
  const { rotation } = drag('turn', 1, [1, 2, 3], [1 + Math.PI / 2, 2, 3], { eye: [1, 2, 12] });
  expect(rotation).toEqual(QUARTER_ABOUT_Y.map((part) => expect.closeTo(part)));
});

test("a scale goes by the object's own axis, keeps proportions from the middle, and never reaches zero", () => {
  const start = { ...START, rotation: QUARTER_ABOUT_Y };
  expect(drag('scale', 2, [2, 2, 3], [2.5, 2, 3], { start })).toEqual({ scale: [1, 2, 6] });
  expect(drag('grow', 0, [1, 2, 3], [1.5, 2.5, 3], { eye: [1, 2, 12] })).toEqual({ scale: [2, 4, 8] });
  expect(drag('scale', 0, [2, 2, 3], [-5, 2, 3])).toEqual({ scale: [0.1, 2, 4] });
  expect(nudged({ ...START, scale: [0.1, 1, 1] }, 'scale', 0, -1)).toEqual({ scale: [0.1, 1, 1] });
});

test('a point is found again under its pixel, and what is behind the camera has no gizmo', () => {
  const camera = new FreeCamera();
  const { x, y } = camera.project(START.position);
  expect(camera.castAt(x, y).ray.distanceToPoint(new Vector3(...START.position))).toBeLessThan(1e-9);
  expect(outlinesOf('move', START, camera)).toHaveLength(6);
  expect(outlinesOf('move', { ...START, position: [10, 15, 30] }, camera)).toEqual([]);
});
