import type { Id } from '@sequoia/sdk';
import type { WindowSelection } from '@sequoia/sdk/view';
import { type App, useApp, useWorld } from '../app';
import { inspectedObjects } from '../inspector/inspected-objects';
import { subjectOf } from '../inspector/subject';
import { useCell } from '../replica/signal';

function selectedObjects({ engine, workspace }: App): Id[] {
  const chosen = inspectedObjects(workspace);
  if (chosen.length > 0) return chosen;
  const owner = subjectOf(engine.composer, workspace.inspected.value, workspace.selection.value)?.binding;
  return owner?.object ? [owner.object] : [];
}

export function selectionOf(app: App): WindowSelection {
  return { objects: selectedObjects(app), sections: [...app.workspace.selection.value] };
}

export function select({ workspace }: App, { objects = [], sections = [] }: Partial<WindowSelection>): void {
  const [object, ...others] = sections.length > 0 ? [] : objects;
  workspace.inspected.set(object ? { object, others } : null);
  workspace.selection.set(new Set(sections));
}

export function useSelection(): WindowSelection {
  const app = useApp();
  useCell(app.workspace.inspected);
  useCell(app.workspace.selection);
  return useWorld(() => selectionOf(app));
}
