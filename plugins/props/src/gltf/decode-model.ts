import type { Decoder } from '@sequoia/sdk/view';
import { Box3, Vector3 } from 'three';
import type { Part } from '../surface';
import { flatten } from './flatten';

export interface Model {
  parts: readonly Part[];
  /** Its longest side, in its own units. */
  size: number;
}

export const decodeModel: Decoder<Model> = async (file) => {
  const parts = flatten((await file.scene()).root);
  const bounds = new Box3();
  for (const { geometry } of parts) {
    geometry.computeBoundingBox();
    if (geometry.boundingBox) bounds.union(geometry.boundingBox);
  }
  const size = Math.max(...bounds.getSize(new Vector3()));
  if (!(size > 0 && size < Infinity)) throw new Error('it has no surfaces to show');
  return { parts, size };
};
