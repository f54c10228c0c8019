import { sampleClipLayer } from '../animation/clip-layer';
import { sampleWalk } from '../blocking/walk-layer';
import { sampleCapture } from '../capture/sample-capture';
import { sampleDance } from '../motion/dance-layer';
import { samplePose } from '../pose/pose-layer';
import type { Layer, Sampler } from './layer';

export const SAMPLERS: { [Kind in Layer['kind']]: Sampler<Extract<Layer, { kind: Kind }>> } = {
  capture: sampleCapture,
  dance: sampleDance,
  clip: sampleClipLayer,
  pose: samplePose,
  walk: sampleWalk,
};
