import type { PanelProps } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';

/** Under the inspector's form, while sections that are in no take are selected. */
export function PackPanel({ kit }: PanelProps): ReactNode {
  const [first] = kit.useSelection().sections;
  const offered = kit.useWorld(
    ({ song }) =>
      first !== undefined &&
      song.bindings.some(({ tracks }) => tracks.some(({ sections }) => Object.hasOwn(sections, first))),
  );
  if (!offered) return null;
  return (
    <div className="nested-pack">
      <kit.CommandButton command="sequence.pack">{kit.t('Make a sequence')}</kit.CommandButton>
    </div>
  );
}
