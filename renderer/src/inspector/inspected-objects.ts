import type { Id } from '@sequoia/sdk';
import type { Workspace } from '../layout/workspace';

export function inspectedObjects({ inspected }: Workspace): Id[] {
  const { object, others = [] } = inspected.value ?? {};
  return object ? [object, ...others] : [];
}

/** Adds an object to those in the inspector, or takes it out. */
export function toggleInspected(workspace: Workspace, id: Id): void {
  const now = inspectedObjects(workspace);
  const [object, ...others] = now.includes(id) ? now.filter((one) => one !== id) : [...now, id];
  workspace.inspected.set(object ? { object, others } : null);
}
