import type { ReactNode } from 'react';
import { playheadOf } from '../arguments';
import { componentsAt, lastKeyBy } from '../curve';
import { asValue } from '../model';
import { asComponents, ownDegrees, type Property, propertiesOf, propertyFor, readAt } from '../properties';
import { curveIn, originOf, sectionKeying } from '../sections';
import { changeFocus, focusOn, type Subject } from './subject';
import type { Workings } from './use-subject';

interface Props extends Workings {
  subject: Subject;
  /** In the editor, the chosen value is marked, and lists its components. */
  detailed?: boolean;
}

/** Red and green are the monitors', so even a colour's components do without them. */
const COMPONENT_COLORS = ['#ffb84d', '#d9a6ff', '#5ec8ff', '#e6e8f0'] as const;
export const colorOf = (component: number): string =>
  COMPONENT_COLORS[component % COMPONENT_COLORS.length] ?? '';

export const withUnit = (value: number, unit: string, digits = 2): string =>
  `${Number(value.toFixed(digits))}${unit === '' || unit === '°' ? unit : ` ${unit}`}`;

function Channel({
  kit,
  type,
  editor,
  subject,
  detailed,
  property,
}: Props & { property: Property }): ReactNode {
  const { object } = subject;
  const { id, kind, unit, components } = property;
  const { numbers, keyed } = kit.useWorld((world) => {
    const section = sectionKeying(type, object, id, world.time);
    const curve = curveIn(section, id);
    const own = section ? playheadOf(world) - originOf(section) : 0;
    const near = curve ? componentsAt(curve, own) : ownDegrees(object, property);
    return {
      numbers: asComponents(property, readAt(object.state, property.path) ?? 0, near).map((one) =>
        Number(one.toFixed(2)),
      ),
      keyed: curve?.keys[lastKeyBy(curve.keys, own)]?.at === own,
    };
  });
  const title = kit.t(property.title);
  const chosen = detailed && subject.property?.id === id;
  const { only } = focusOn(editor, subject);
  return (
    <li>
      <div className="keyframes-channel" data-chosen={chosen}>
        <button
          type="button"
          className="row"
          aria-pressed={chosen}
          title={kit.t('Show the curve of {0}', title)}
          onClick={() => editor.update({ property: id, open: true })}
        >
          <span>{title}</span>
          {kind === 'number' && <small>{withUnit(numbers[0] ?? 0, unit)}</small>}
          {kind === 'color' && <i style={{ background: String(asValue(kind, numbers)) }} />}
        </button>
        <button
          type="button"
          className="quiet keyframes-diamond"
          data-keys={keyed ? 'here' : curveIn(subject.section, id) ? 'some' : 'none'}
          aria-label={kit.t('Key {0} at the playhead', title)}
          title={kit.t('Key {0} at the playhead', title)}
          onClick={() => kit.run('keyframes.key', { property: id })}
        />
      </div>
      {chosen &&
        components.length > 1 &&
        components.map(({ name }, c) => (
          <button
            key={name}
            type="button"
            className="row keyframes-component"
            aria-pressed={only === c}
            title={kit.t('Show only this, or all again')}
            onClick={() =>
              changeFocus(editor, subject, { only: only === c ? undefined : c, picked: [], box: undefined })
            }
          >
            <span style={{ color: colorOf(c) }}>{kit.t(name)}</span>
            <small>{withUnit(numbers[c] ?? 0, unit)}</small>
          </button>
        ))}
    </li>
  );
}

/** Each value of the object that can have keys, with a button that keys it; then the curves that fit none. */
export function Channels(props: Props): ReactNode {
  const { kit, subject } = props;
  const { object, section } = subject;
  const lost = section?.data.curves.filter((curve) => !propertyFor(object, curve)) ?? [];
  return (
    <ul className="keyframes-channels" aria-label={kit.t('Values')}>
      {lost.map(({ property }) => (
        <li key={`lost ${property}`} className="keyframes-channel keyframes-lost warning">
          <span>{kit.t('{0} is gone', property)}</span>
          <kit.CommandButton command="keyframes.remove" args={{ section: section?.id, property }}>
            {kit.t('Delete')}
          </kit.CommandButton>
        </li>
      ))}
      {[...propertiesOf(object).values()].map((property) => (
        <Channel key={property.id} {...props} property={property} />
      ))}
    </ul>
  );
}
