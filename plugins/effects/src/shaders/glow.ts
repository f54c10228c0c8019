import { AdditiveBlending, DoubleSide, type ShaderMaterialParameters } from 'three';

/** Light that adds to what is behind it, and so needs no sorting. */
export const GLOW: ShaderMaterialParameters = {
  blending: AdditiveBlending,
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};
