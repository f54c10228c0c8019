import type { Binding, Group, Sequence } from './show';

/** A group with its members, or one binding that is in none. */
export interface Branch {
  group?: Group;
  bindings: Binding[];
}

/** A song's bindings as the timeline lists them. A group stands where its first member does. */
export function outlineOf({ bindings, groups }: Sequence): Branch[] {
  const branches = new Map<string, Branch>();
  for (const binding of bindings) {
    const group = groups.find(({ id }) => id === binding.group);
    const branch = branches.get((group ?? binding).id) ?? { group, bindings: [] };
    branch.bindings.push(binding);
    branches.set((group ?? binding).id, branch);
  }
  return [...branches.values()];
}
