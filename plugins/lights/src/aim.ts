import {
  type BodyPart,
  defineQuery,
  type Id,
  type ObjectView,
  type Place,
  pointAt,
  type Query,
  type Ticks,
  type Vec3,
  type World,
} from '@sequoia/sdk';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { Light, LightState } from './model';

/** Where a light's beam points at any time, as a unit vector. */
export const beamAt: Query<[time: Ticks], Vec3> = defineQuery('lights.beamAt');

/** Like a camera, a light that isn't turned looks along −Z, which is upstage. */
const forward = (turn: Quaternion): Vector3 => new Vector3(0, 0, -1).applyQuaternion(turn);

const HUNG = new Quaternion().setFromEuler(new Euler(-Math.PI / 2, 0, 0));

/** Undefined for a target that is deleted, out of the song, hidden, nowhere, or just where the light is. */
function towards(
  from: Vec3,
  target: Id | null,
  part: BodyPart,
  world: World,
  time?: Ticks,
): Vector3 | undefined {
  if (target === null) return undefined;
  const object: ObjectView<unknown, Partial<Place>> | undefined = world.object(target);
  if (!object?.binding) return undefined;
  if ((time === undefined ? object.state : object.stateAt(time)).visible === false) return undefined;
  const point = world.ask(target, pointAt, part, time ?? world.time);
  const way = point && new Vector3(...point).sub(new Vector3(...from));
  const distance = way?.length() ?? 0;
  return distance > 1e-6 && Number.isFinite(distance) ? way?.normalize() : undefined;
}

/** Along the great circle, so that the beam turns at an even rate. */
function turned(from: Vector3, to: Vector3, share: number): Vector3 {
  const whole = new Quaternion().setFromUnitVectors(from, to);
  return from.clone().applyQuaternion(new Quaternion().slerp(whole, share));
}

function swung(aim: Vector3, [left = 0, up = 0]: readonly number[]): Vector3 {
  if (left === 0 && up === 0) return aim;
  // Carried over from straight down, where pan and tilt would spin a hung light on the spot.
  const frame = new Quaternion().setFromUnitVectors(forward(HUNG), aim).multiply(HUNG);
  const swing = new Euler(MathUtils.degToRad(up), MathUtils.degToRad(left), 0, 'YXZ');
  return forward(frame.multiply(new Quaternion().setFromEuler(swing)));
}

/** Where a light points, once its tracks have run and its targets have been posed; or, by the tracks alone, at some `time`. */
export function directionOf(light: ObjectView<Light, LightState>, world: World, time?: Ticks): Vec3 {
  const { data } = light;
  const { position, rotation, follows, swing } = time === undefined ? light.state : light.stateAt(time);
  const own = towards(position, data.target, data.part, world, time) ?? forward(new Quaternion(...rotation));
  let aim = own;
  let total = Math.max(0, 1 - follows.reduce((sum, { weight }) => sum + weight, 0));
  for (const { target, part, weight } of follows) {
    total += weight;
    aim = turned(aim, towards(position, target, part, world, time) ?? own, weight / total);
  }
  return swung(aim, swing).toArray();
}
