import type { Id, World } from '@sequoia/sdk';

const NEUTRAL = '#b9bdd0';

/** Any object can be followed. One whose data has a `color` shows in it. */
export function targetColor(object: Id | null, world: World): string {
  const { color } = (object === null ? {} : (world.object(object)?.data ?? {})) as { color?: unknown };
  return typeof color === 'string' && /^#[0-9a-f]{6}$/i.test(color) ? color : NEUTRAL;
}
