import type { Object3D } from 'three';
import type { Place } from '../model/place';

/** Moves, turns, scales and shows or hides a node as a state says. */
export function applyPlace(node: Object3D, { position, rotation, scale, visible }: Place): void {
  node.position.fromArray(position);
  node.quaternion.set(...rotation);
  node.scale.fromArray(scale);
  node.visible = visible;
}
