import { z } from 'zod';
import type { Vec3 } from '../plugin/query';

/** A unit quaternion, `[x, y, z, w]`. */
export type Rotation = readonly [number, number, number, number];

/** The part of a state that puts an object on the stage. The gizmo, keyframes and activation look for it. */
export interface Place {
  position: Vec3;
  rotation: Rotation;
  scale: Vec3;
  visible: boolean;
}

type Triple = z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;

function triple(each: z.ZodNumber, initial: Vec3, meta: { title: string; unit?: string }): Triple {
  return z
    .tuple([each, each, each])
    .default([...initial])
    .meta(meta);
}

/** The fields of a model that `restPlace` reads. Spread them into a `z.object`. */
export function placeFields({
  position = [0, 0, 0],
  rotation = [0, 0, 0],
}: {
  position?: Vec3;
  rotation?: Vec3;
} = {}): Record<'position' | 'rotation' | 'scale', Triple> {
  return {
    position: triple(z.number().min(-1000).max(1000), position, { title: 'Position', unit: 'm' }),
    rotation: triple(z.number().min(-360).max(360), rotation, { title: 'Rotation', unit: '°' }),
    scale: triple(z.number().min(0.001).max(1000), [1, 1, 1], { title: 'Scale' }),
  };
}

/** Degrees about X, Y and Z, applied as a moving head does: pan about Y, tilt about X, then roll (three's `YXZ`). */
function rotationOf(degrees: Vec3): Rotation {
  const half = (axis: 0 | 1 | 2): number => (degrees[axis] * Math.PI) / 360;
  const [cx, cy, cz] = [Math.cos(half(0)), Math.cos(half(1)), Math.cos(half(2))];
  const [sx, sy, sz] = [Math.sin(half(0)), Math.sin(half(1)), Math.sin(half(2))];
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ];
}

/** The rest values for data that has the `placeFields`. */
export function restPlace({
  position,
  rotation,
  scale,
}: Record<'position' | 'rotation' | 'scale', Vec3>): Place {
  return { position, rotation: rotationOf(rotation), scale, visible: true };
}

/** Where a point in an object's own space is on the stage. */
export function placePoint({ position, rotation, scale }: Place, point: Vec3): Vec3 {
  // Spelt out, with no three.js objects, because cameras ask hundreds of times a frame.
  const [x, y, z] = [point[0] * scale[0], point[1] * scale[1], point[2] * scale[2]];
  const [qx, qy, qz, qw] = [rotation[0], rotation[1], rotation[2], rotation[3]];
  const [tx, ty, tz] = [2 * (qy * z - qz * y), 2 * (qz * x - qx * z), 2 * (qx * y - qy * x)];
  return [
    position[0] + x + qw * tx + qy * tz - qz * ty,
    position[1] + y + qw * ty + qz * tx - qx * tz,
    position[2] + z + qw * tz + qx * ty - qy * tx,
  ];
}
