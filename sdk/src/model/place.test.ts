import { Euler, MathUtils, Quaternion } from 'three';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { placeFields, restPlace } from './place';

it("turns degrees into the quaternion that three's YXZ order gives", () => {
  const rotation = [-50, 130, 20];
  const place = restPlace(z.object(placeFields({ rotation })).parse({}));
  const expected = new Quaternion().setFromEuler(new Euler(...rotation.map(MathUtils.degToRad), 'YXZ'));
  expect(place.rotation).toEqual(expected.toArray().map((value) => expect.closeTo(value, 12)));
});
