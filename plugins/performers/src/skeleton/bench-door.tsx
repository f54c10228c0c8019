import type { ReactNode } from 'react';
import type { BenchProps } from './bench-panel';
import { subjectOf } from './subject';
import { Warnings } from './warnings';

/** In the inspector, for a performer who has a model. */
export function BenchDoor({ kit, bench, performer }: BenchProps): ReactNode {
  const { objects, sections } = kit.useSelection();
  const open = kit.useStore(bench).object !== undefined;
  const subject = kit.useWorld((world) => {
    const alone = objects.length === 1 && sections.length === 0;
    const object = alone ? world.object(objects[0] ?? '')?.as(performer) : undefined;
    return object && subjectOf(object, world);
  });
  if (!subject) return null;
  return (
    <div className="bench-door">
      <kit.CommandButton command="skeleton.open" pressed={open}>
        {kit.t('Bones and springs')}
      </kit.CommandButton>
      <label className="bench-check">
        <input
          type="checkbox"
          checked={subject.data.swings}
          onChange={({ target }) => kit.run('performer.swing', { object: subject.id, on: target.checked })}
        />
        {kit.t('Hair and clothes swing')}
      </label>
      <Warnings kit={kit} subject={subject} />
    </div>
  );
}
