import type { Catalogue } from '../translator';

/** Places on the stage, and nested sequences. */
export const staging: Catalogue = {
  Position: '位置',
  Rotation: '旋转',
  Scale: '缩放',
};
