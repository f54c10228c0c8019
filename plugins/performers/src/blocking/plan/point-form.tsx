import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { of } from '../../humanoid/human-pose';
import type { WalkPoint } from '../model';
import { routeOf } from '../route/route';
import type { DrawnWalk } from './floor-plan';

/** The numbers of the chosen point. The last is reached when its section ends, so it has no times of its own. */
export function PointForm({
  kit,
  walk,
  index,
}: {
  kit: WindowKit;
  walk: DrawnWalk;
  index: number;
}): ReactNode {
  const { t, CommandButton } = kit;
  const point = of(walk.points, index);
  const field = (
    name: keyof WalkPoint,
    label: string,
    empty?: { value: number | null; hint: string },
  ): ReactNode => {
    const shown = point[name] === empty?.value ? '' : String(point[name]);
    return (
      <label>
        {label}
        <input
          key={`${walk.section} ${index} ${shown}`}
          type="number"
          step={0.1}
          defaultValue={shown}
          placeholder={empty?.hint}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') currentTarget.value = shown;
            if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          }}
          onBlur={({ currentTarget }) => {
            const value = currentTarget.value === '' ? empty?.value : currentTarget.valueAsNumber;
            // What was typed shows again only if it is accepted.
            currentTarget.value = shown;
            if (value !== undefined && value !== point[name])
              kit.run('walk.setPoint', { section: walk.section, index, [name]: value });
          }}
        />
      </label>
    );
  };
  return (
    <fieldset className="plan-form">
      <h3>{t('Point {0}', index + 1)}</h3>
      {field('x', t('X (m)'))}
      {field('z', t('Z (m)'))}
      {index < walk.points.length - 1 ? (
        <>
          {field('by', t('There by (s)'), {
            value: null,
            hint: (routeOf(walk.plan).passes[index] ?? 0).toFixed(1),
          })}
          {field('wait', t('Waits (s)'), { value: 0, hint: '0' })}
        </>
      ) : (
        <p>{t('Reached by the end of the section')}</p>
      )}
      <CommandButton command="walk.here">{t('There at the playhead')}</CommandButton>
      <CommandButton command="walk.deletePoint">{t('Delete')}</CommandButton>
    </fieldset>
  );
}
