import type { Place } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';

export type Tool = 'move' | 'turn' | 'scale';
export type Axis = 0 | 1 | 2;

export const TOOLS: readonly { tool: Tool; label: string; title: string; key: string }[] = [
  { tool: 'move', label: 'Move', title: 'Move objects with the gizmo', key: 'W' },
  { tool: 'turn', label: 'Turn', title: 'Turn objects with the gizmo', key: 'E' },
  { tool: 'scale', label: 'Scale', title: 'Scale objects with the gizmo', key: 'S' },
];

export const AXES: readonly Axis[] = [0, 1, 2];

/** `slide` moves in the plane across its axis, and `grow` scales along all three. */
export interface Handle {
  kind: Tool | 'slide' | 'grow';
  axis: Axis;
}

export const unit = (axis: number): Vector3 => new Vector3().setComponent(axis % 3, 1);

/** Moves and turns go by the stage's axes. A scale can only go by the object's own. */
export function directionOf({ kind, axis }: Handle, { rotation }: Place): Vector3 {
  return kind === 'scale' ? unit(axis).applyQuaternion(new Quaternion(...rotation)) : unit(axis);
}
