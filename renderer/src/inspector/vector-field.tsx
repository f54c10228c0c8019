import { type PointerEvent, type ReactNode, useState } from 'react';
import { TextField } from '../controls/text-field';
import { t, translate } from '../language/t';
import { placeholderOf, readNumber } from './field-text';
import type { Axis, Field } from './schema-fields';

interface Props {
  id: string;
  field: Field;
  axes: readonly Axis[];
  value: unknown;
  onChange(value: unknown): unknown;
}

const rounded = (value: number): number => Number(value.toFixed(3));
const within = ({ min, max }: Axis, value: number): number => Math.min(max, Math.max(min, value));

/** A number for each axis, to type, or to drag by its letter. The show hears of a drag when it ends, so it is one undo step. */
export function VectorField({ id, field, axes, value, onChange }: Props): ReactNode {
  const [dragged, setDragged] = useState<{ i: number; x: number; to: number }>();
  const given: readonly unknown[] = Array.isArray(value) ? value : [];
  const set = (i: number, to: unknown): unknown =>
    onChange(axes.map((axis, n) => (n === i ? to : (given[n] ?? within(axis, 0)))));
  return (
    <div className="vector">
      {axes.map((axis, i) => {
        const own = given[i];
        const shown = dragged?.i === i ? dragged.to : own;
        const grab = (event: PointerEvent<HTMLElement>): void => {
          if (event.button !== 0 || typeof own !== 'number' || event.currentTarget.closest(':disabled'))
            return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setDragged({ i, x: event.clientX, to: own });
        };
        const move = ({
          currentTarget,
          pointerId,
          clientX: x,
          shiftKey,
        }: PointerEvent<HTMLElement>): void => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          const step = axis.step * (shiftKey ? 10 : 1);
          setDragged(
            (now) =>
              now && { i, x, to: within(axis, rounded(now.to + (Math.round(x) - Math.round(now.x)) * step)) },
          );
        };
        const drop = async (): Promise<void> => {
          if (dragged && dragged.to !== own) await set(i, dragged.to);
          setDragged((now) => (now === dragged ? undefined : now));
        };
        return (
          <div key={i}>
            <span
              title={t('Drag to change it; hold Shift for larger steps')}
              onPointerDown={grab}
              onPointerMove={move}
              onPointerUp={drop}
              onPointerCancel={() => setDragged(undefined)}
            >
              {translate(axis.title)}
            </span>
            <TextField
              id={i === 0 ? id : undefined}
              label={`${translate(field.title)} ${translate(axis.title)}`}
              value={typeof shown === 'number' ? String(rounded(shown)) : ''}
              placeholder={placeholderOf(own ?? value)}
              onCommit={(text) => {
                const typed = readNumber(text, field);
                return typed === null ? onChange(null) : set(i, typed);
              }}
            />
          </div>
        );
      })}
    </div>
  );
}
