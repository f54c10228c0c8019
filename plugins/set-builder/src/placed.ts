import type { ObjectView, Place, World } from '@sequoia/sdk';
import { type Material, Mesh, type Object3D } from 'three';

export type Placed = ObjectView<Record<string, unknown>, Place>;

function isPlaced(object: ObjectView | undefined): object is Placed {
  if (!object?.binding) return false;
  const { position, rotation, scale }: Partial<Record<keyof Place, unknown>> = object.state;
  return [position, rotation, scale].map((value) => Array.isArray(value) && value.length).join() === '3,4,3';
}

/** Whatever stands on this song's stage, of any plugin. */
export function placedIn(world: World): Placed[] {
  return world.show.objects.map(({ id }) => world.object(id)).filter(isPlaced);
}

/** Beams, glows and shadows are unlit and hide nothing. Glass hides nothing either, but is lit. */
const isSolid = (material: Material): boolean => material.depthWrite || 'emissive' in material;

/** The meshes that can be seen and touched. */
export function solidsIn(groups: readonly Object3D[]): Mesh[] {
  const solids: Mesh[] = [];
  for (const group of groups) {
    group.traverseVisible((node) => {
      if (node instanceof Mesh && [node.material].flat().some(isSolid)) solids.push(node);
    });
  }
  return solids;
}
