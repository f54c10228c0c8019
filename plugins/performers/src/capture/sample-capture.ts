import { type CameraPose, placePoint, seconds, type Ticks, type World } from '@sequoia/sdk';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { HumanPose } from '../humanoid/human-pose';
import type { PerformerView } from '../model';
import type { PoseContext, Sampler } from '../posing/layer';
import { bodyOf } from '../posing/performer-body';
import { FrameBlend } from './frame-blend';
import type { CaptureLayer } from './model';
import { isLive, liveStreamOf } from './monitor';

/** Live motion is shown this late, so that there is a frame on either side of it even from a sender at 30 a second. */
const LIVE_DELAY = seconds(0.05);
/** The height of a 16:9 picture on a sensor 36 mm wide. */
const SENSOR_HEIGHT = 20.25;
/** How far ahead of a camera the point is that it is said to look at. */
const FOCUS = 3;

const blend = new FrameBlend();

const seekLayer = ({ file, time }: CaptureLayer, world: World): boolean =>
  file !== null && blend.seek(world.stream(file), time, false);

/** A time before the playhead is that long ago, whether or not the song plays, and one after it has the latest pose. */
const seekLive = (object: PerformerView, world: World, time: Ticks): boolean =>
  blend.seek(liveStreamOf(object, world), world.clock - LIVE_DELAY + time - world.time, true);

export const sampleCapture: Sampler<CaptureLayer> = (layer, pose, { world, body }) => {
  if (seekLayer(layer, world)) blend.strike(pose, body);
};

export function strikeLive(pose: HumanPose, object: PerformerView, context: PoseContext, time: Ticks): void {
  const { world, body } = context;
  if (isLive(object, world) && seekLive(object, world, time)) blend.strike(pose, body);
}

const [position, rotation] = [new Vector3(), new Quaternion()];
const [mark, ahead, angles] = [new Quaternion(), new Vector3(), new Euler()];

/** The live camera, or else that of the recorded section that counts for most. */
export function capturedCamera(object: PerformerView, world: World, time: Ticks): CameraPose | undefined {
  const body = bodyOf(object.data, world);
  const state = object.stateAt(time);
  const cameraIf = (found: boolean): number | undefined =>
    found ? blend.camera(body, position, rotation) : undefined;
  let fov = cameraIf(isLive(object, world) && seekLive(object, world, time));
  for (const layers of state.motion.toReversed()) {
    for (const layer of layers.toSorted((a, b) => b.weight - a.weight))
      if (layer.kind === 'capture') fov ??= cameraIf(seekLayer(layer, world));
  }
  if (fov === undefined) return undefined;
  ahead.set(0, 0, -FOCUS).applyQuaternion(rotation).add(position);
  angles.setFromQuaternion(rotation.premultiply(mark.fromArray(state.rotation)), 'YXZ');
  return {
    position: placePoint(state, position.toArray()),
    lookAt: placePoint(state, ahead.toArray()),
    lens: SENSOR_HEIGHT / 2 / Math.tan(MathUtils.degToRad(fov) / 2),
    roll: -MathUtils.radToDeg(angles.z),
  };
}
