import { toSeconds } from '@sequoia/sdk';
import { AnimationClip, AnimationMixer, NumberKeyframeTrack, Object3D } from 'three';
import { type Engine, type Key, keyOf, type Work } from './work';

/** One clip with a linear track for each object, and a key at each end of each ramp. */
export function threeMixer({ rows }: Work): Engine {
  const targets = rows.map((_, i) => Object.assign(new Object3D(), { name: `object${i}`, [keyOf(i)]: 0 }));
  const tracks = rows.map(
    (row, i) =>
      new NumberKeyframeTrack(
        `object${i}.${keyOf(i)}`,
        row.flatMap(({ start, end }) => [toSeconds(start), toSeconds(end)]),
        row.flatMap(({ from, to }) => [from, to]),
      ),
  );
  const mixer = new AnimationMixer(new Object3D().add(...targets));
  mixer.clipAction(new AnimationClip('Bench', -1, tracks)).play();
  return {
    name: 'three',
    step: (to) => void mixer.update(toSeconds(to) - mixer.time),
    seek: (to) => void mixer.setTime(toSeconds(to)),
    value: (track) => (targets[track] as Partial<Record<Key, number>> | undefined)?.[keyOf(track)],
  };
}
