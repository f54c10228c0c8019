import type { Binding } from '@sequoia/sdk';
import { playingTracks } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { inspectedObjects } from '../inspector/inspected-objects';

/** Those of the chosen headings, or of the selected sections. */
export function chosenBindings({ engine, workspace }: App): Binding[] {
  const objects = inspectedObjects(workspace);
  const { track } = workspace.inspected.value ?? {};
  const sections = [...workspace.selection.value];
  return engine.composer.song.bindings.filter(
    (binding) =>
      objects.includes(binding.object ?? '') ||
      playingTracks(binding).some(
        (one) => one.id === track || sections.some((id) => Object.hasOwn(one.sections, id)),
      ),
  );
}
