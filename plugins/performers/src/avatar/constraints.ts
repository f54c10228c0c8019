import {
  VRMAimConstraint,
  VRMNodeConstraintManager,
  VRMRollConstraint,
  VRMRotationConstraint,
} from '@pixiv/three-vrm';
import type { SceneCopy } from './copy-scene';
import type { Original } from './decode-avatar';

/** A VRM's roll, aim and rotation constraints on a copy that is still at rest. */
export function copyConstraints(original: Original, { twins }: SceneCopy): VRMNodeConstraintManager {
  const manager = new VRMNodeConstraintManager();
  for (const constraint of original.constraints?.constraints ?? []) {
    const [to, from] = [twins.get(constraint.destination), twins.get(constraint.source)];
    if (!to || !from) continue;
    const copy =
      constraint instanceof VRMRollConstraint
        ? Object.assign(new VRMRollConstraint(to, from), { rollAxis: constraint.rollAxis })
        : constraint instanceof VRMAimConstraint
          ? Object.assign(new VRMAimConstraint(to, from), { aimAxis: constraint.aimAxis })
          : new VRMRotationConstraint(to, from);
    copy.weight = constraint.weight;
    manager.addConstraint(copy);
  }
  manager.setInitState();
  return manager;
}
