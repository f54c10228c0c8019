/** A place on the floor and a way to face: radians about Y, from +Z towards +X. */
export interface Stand {
  x: number;
  z: number;
  yaw: number;
}

export const createStand = (): Stand => ({ x: 0, z: 0, yaw: 0 });

/** The same angle, within half a turn of 0. */
export const wrapped = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** Makes `stand`, which is in the space of `base`, absolute. */
export function outOf(base: Stand, stand: Stand): Stand {
  const { x, z } = stand;
  const sin = Math.sin(base.yaw);
  const cos = Math.cos(base.yaw);
  stand.x = base.x + x * cos + z * sin;
  stand.z = base.z - x * sin + z * cos;
  stand.yaw += base.yaw;
  return stand;
}

/** Takes `stand` into the space of `base`. */
export function within(base: Stand, stand: Stand): Stand {
  const x = stand.x - base.x;
  const z = stand.z - base.z;
  const sin = Math.sin(base.yaw);
  const cos = Math.cos(base.yaw);
  stand.x = x * cos - z * sin;
  stand.z = x * sin + z * cos;
  stand.yaw -= base.yaw;
  return stand;
}

/** From three numbers in a table. */
export function readStand(table: Float32Array, at: number, into: Stand): Stand {
  into.x = table[at] as number;
  into.z = table[at + 1] as number;
  into.yaw = table[at + 2] as number;
  return into;
}

export function writeStand(table: Float32Array, at: number, { x, z, yaw }: Stand): void {
  table[at] = x;
  table[at + 1] = z;
  table[at + 2] = yaw;
}
