import { HUMAN_BONES } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { BenchSettings } from './bench';
import type { Subject } from './subject';

/** What a node is, for its colour. `declared` swings by the VRM's own springs. */
export type Role = 'plain' | 'mapped' | 'corrected' | 'posed' | 'declared' | 'free' | 'pinned';

export function rolesOf({ file, data, mapped, plan }: Subject, tab: BenchSettings['tab']): Role[] {
  const roles = file.nodes.map((): Role => 'plain');
  if (tab === 'bones') {
    for (const [bone, node] of mapped.entries()) {
      const name = file.nodes[node]?.name;
      if (name !== undefined)
        roles[node] = data.bones[of(HUMAN_BONES, bone)] === name ? 'corrected' : 'mapped';
    }
  } else if (plan) {
    for (const node of plan.posed) roles[node] = 'posed';
    for (const { node } of plan.links) roles[node] = 'declared';
    for (const [node, { pinned }] of plan.chainOf)
      roles[node] = pinned.includes(of(file.nodes, node).name) ? 'pinned' : 'free';
  }
  return roles;
}
