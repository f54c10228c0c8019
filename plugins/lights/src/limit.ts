import type { ObjectView, World } from '@sequoia/sdk';

/** Every lit surface pays for every light, and WebGL promises room for only so many uniforms. */
export const LIGHT_LIMIT = 16;

/** Whether a light falls on things, as a song's first few do. Time plays no part, so no shader changes on air. */
export function withinLimit({ id, type }: ObjectView, world: World): boolean {
  const lights = world.show.objects.filter((one) => one.type === type && world.object(one.id)?.binding);
  return lights.findIndex((one) => one.id === id) < LIGHT_LIMIT;
}
