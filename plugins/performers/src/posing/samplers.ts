import { sampleWalk } from '../blocking/walk-layer';
import { sampleCapture } from '../capture/sample-capture';
import { sampleDance } from '../motion/dance-layer';
import type { Layer, Sampler } from './layer';

export const SAMPLERS: { [Kind in Layer['kind']]: Sampler<Extract<Layer, { kind: Kind }>> } = {
  capture: sampleCapture,
  dance: sampleDance,
  walk: sampleWalk,
};
