import { type ObjectView, seconds, type Ticks, ticks } from '@sequoia/sdk';
import type { ShownPicture, WallState } from './model';

const STEP = seconds(0.25);
const STEPS = 12;

const picturesAt = (wall: ObjectView<unknown, WallState>, time: number): ShownPicture[] =>
  wall.stateAt(ticks(time)).layers.flat();

/**
 * The pictures of the next three seconds, each as it will first be shown. They are found from the state, and not
 * the sections, so that those of nested songs are among them.
 */
export function comingPictures(
  wall: ObjectView<unknown, WallState>,
  now: Ticks,
  direction: 1 | -1,
): ShownPicture[] {
  const seen = new Set(wall.state.layers.flat().map(({ section }) => section));
  const coming: ShownPicture[] = [];
  for (let step = 1; step <= STEPS; step++) {
    const time = now + step * STEP * direction;
    for (const found of picturesAt(wall, time)) {
      if (seen.has(found.section)) continue;
      seen.add(found.section);
      let [before, at, first] = [time - STEP * direction, time, found];
      while (Math.abs(at - before) > 1) {
        const middle = Math.floor((before + at) / 2);
        const there = picturesAt(wall, middle).find(({ section }) => section === found.section);
        if (there) [at, first] = [middle, there];
        else before = middle;
      }
      coming.push(first);
    }
  }
  return coming;
}
