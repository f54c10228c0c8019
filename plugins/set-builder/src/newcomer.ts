import type { Vec3, World } from '@sequoia/sdk';
import type { ViewContext } from '@sequoia/sdk/view';
import { placedIn } from './placed';

/** How far apart things are put down, in metres. */
const GAP = 1.25;

/** The nearest place to the left or right of `wanted` where nothing stands yet. */
function freePosition([x, y, z]: Vec3, world: World): Vec3 {
  const taken = placedIn(world).map(({ state }) => state.position);
  for (let tried = 0; ; tried++) {
    const across = x + Math.ceil(tried / 2) * (tried % 2 ? GAP : -GAP);
    if (taken.every((other) => Math.hypot(other[0] - across, other[1] - y, other[2] - z) > GAP * 0.8))
      return [across, y, z];
  }
}

/** "Box", or else "Box 2", "Box 3"… */
function freeName(like: string, { show }: World): string {
  const stem = like.replace(/ \d+$/, '');
  const names = new Set(show.objects.map(({ name }) => name));
  let name = stem;
  for (let n = 2; names.has(name); n++) name = `${stem} ${n}`;
  return name;
}

let latest: Promise<unknown> = Promise.resolve();

/** Adds an object like the one given. Each waits for the one before, or two would take one name and one place. */
export function bringOn(
  { type, name, data }: { type: string; name: string; data: { position?: unknown } },
  { world, run }: ViewContext,
): Promise<unknown> {
  const add = (): Promise<boolean> => {
    const beside = data.position ? { position: freePosition(data.position as Vec3, world) } : {};
    return run('object.add', { type, name: freeName(name, world), data: { ...data, ...beside } });
  };
  latest = latest.then(add, add);
  return latest;
}
