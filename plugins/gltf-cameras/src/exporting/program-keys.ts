import { type ExportContext, frames, type Rate, Refusal } from '@sequoia/sdk';
import { Quaternion } from 'three';
import { rotationOf } from '../optics';

/** One of each for every frame. */
export interface ProgramKeys {
  times: Float32Array;
  translations: Float32Array;
  rotations: Float32Array;
  /** In mm. */
  lenses: Float32Array;
  /** The frames on which a real picture is on program, and those on which two pictures are mixed. */
  realFrames: number;
  mixedFrames: number;
}

/** Rounded down, because a stepped key that is a hair late would leave its frame with the pose of the one before. */
function frameTimes(count: number, { num, den }: Rate): Float32Array {
  const times = new Float32Array(count);
  const bits = new Uint32Array(times.buffer);
  for (let frame = 0; frame < count; frame++) {
    const time = (frame * den) / num;
    times[frame] = time;
    if (Math.fround(time) > time) bits[frame] = (bits[frame] as number) - 1;
  }
  return times;
}

/** The camera that is on program at the start of each frame. In a dissolve it is the one that is coming in. */
export async function programKeys({ world, progress }: ExportContext, count: number): Promise<ProgramKeys> {
  const { rate } = world.song;
  const keys: ProgramKeys = {
    times: frameTimes(count, rate),
    translations: new Float32Array(count * 3),
    rotations: new Float32Array(count * 4),
    lenses: new Float32Array(count),
    realFrames: 0,
    mixedFrames: 0,
  };
  const before = new Quaternion();
  for (let frame = 0; frame < count; frame++) {
    await progress(frame / count);
    const picture = world.program(frames(frame, rate))?.picture ?? [];
    const shown = picture.at(-1);
    if (!shown) throw new Refusal(`${world.song.name} has no camera on program at frame ${frame}`);
    const turn = rotationOf(shown.camera);
    // Both signs are the same rotation, but a program that interpolates would go the long way from one to the other.
    const sign = turn.dot(before) < 0 ? -1 : 1;
    before.set(sign * turn.x, sign * turn.y, sign * turn.z, sign * turn.w);
    keys.translations.set(shown.camera.position, frame * 3);
    keys.rotations.set(before.toArray(), frame * 4);
    keys.lenses[frame] = shown.camera.lens;
    if (shown.source) keys.realFrames++;
    if (picture.length > 1) keys.mixedFrames++;
  }
  return keys;
}
