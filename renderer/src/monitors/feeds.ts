import type { Feed, Picture } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { findRig } from '@sequoia/sdk/internal';

export type FeedName = 'program' | 'preview';

export function feedOf(world: Composer, name: FeedName): Feed | undefined {
  const rig = findRig(world);
  return rig?.switcher[name](rig.object, world);
}

export function pictureOf(world: Composer, name: FeedName): Picture {
  return feedOf(world, name)?.picture ?? [];
}
