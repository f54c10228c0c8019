import type { Composer } from '@sequoia/sdk/internal';
import { type ScreenSource, sized } from './screen-source';

const left = new Map<string, HTMLCanvasElement>();

/** There is one monitor of each kind, and a thumbnail is known by its cameras. */
const keyOf = ({ kind, picture }: ScreenSource, world: Composer): string =>
  kind === 'thumbnail' ? JSON.stringify(picture(world)) : kind;

/** Leaves a screen's picture to one that takes its place in the same render, as on entering show mode. */
export function leavePicture(screen: ScreenSource, world: Composer): void {
  if (left.size === 0) queueMicrotask(() => left.clear());
  left.set(keyOf(screen, world), screen.canvas);
}

/** Saves a new screen from being black until the stage gets round to it. */
export function inheritPicture(screen: ScreenSource, world: Composer): void {
  const before = left.size > 0 && left.get(keyOf(screen, world));
  if (before) sized(screen.canvas, before.width)?.drawImage(before, 0, 0);
}
