import { type PointerEvent, type ReactNode, useState } from 'react';
import { readNumber } from '../controls/read-number';
import { TextField } from '../controls/text-field';
import { t, translate } from '../language/t';
import { placeholderOf, titleOf } from './field-text';
import { type Axis, type Field, MIXED } from './schema-fields';

interface Props {
  id: string;
  field: Field;
  axes: readonly Axis[];
  /** Any of its numbers may be `MIXED`. */
  value: unknown;
  onChange(value: unknown): unknown;
  onTry?(value: unknown): void;
}

const rounded = (value: number): number => Number(value.toFixed(3));
const within = ({ min, max }: Axis, value: number): number => Math.min(max, Math.max(min, value));

/** A number for each axis, to type, or to drag by its letter. The show hears of a drag when it ends, so it is one undo step. */
export function VectorField({ id, field, axes, value, onChange, onTry }: Props): ReactNode {
  const [dragged, setDragged] = useState<{ i: number; to: number }>();
  const given: readonly unknown[] = Array.isArray(value) ? value : [];
  // With a null, each of several items keeps its own number.
  const changed = (i: number, to: unknown): unknown[] =>
    axes.map((axis, n) => (n === i ? to : given[n] === MIXED ? null : (given[n] ?? within(axis, 0))));

  const drag = (
    { currentTarget: grip, button, pointerId, clientX }: PointerEvent,
    axis: Axis,
    i: number,
  ): void => {
    const from = given[i];
    if (button !== 0 || typeof from !== 'number' || grip.closest(':disabled')) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let [x, to] = [Math.round(clientX), from];
    const end = async (keep: boolean): Promise<void> => {
      listening.abort();
      if (keep && to !== from) await onChange(changed(i, to));
      onTry?.(undefined);
      setDragged(undefined);
    };
    const onMove = (event: MouseEvent): void => {
      const by = Math.round(event.clientX) - x;
      x += by;
      to = within(axis, rounded(to + by * axis.step * (event.shiftKey ? 10 : 1)));
      setDragged({ i, to });
      onTry?.(changed(i, to));
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      void end(false);
    };
    grip.setPointerCapture(pointerId);
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', () => end(true), options);
    addEventListener('pointercancel', () => end(false), options);
    addEventListener('keydown', onKey, options);
  };

  return (
    <div className="vector">
      {axes.map((axis, i) => {
        const shown = dragged?.i === i ? dragged.to : given[i];
        return (
          <div key={i}>
            <span
              title={t('Drag to change it; hold Shift for larger steps')}
              onPointerDown={(event) => drag(event, axis, i)}
            >
              {translate(axis.title)}
            </span>
            <TextField
              id={i === 0 ? id : undefined}
              label={`${titleOf(field)} ${translate(axis.title)}`}
              value={typeof shown === 'number' ? String(rounded(shown)) : ''}
              placeholder={placeholderOf(shown ?? value)}
              onCommit={(text) => {
                const typed = readNumber(text, field);
                return onChange(typed === null ? null : changed(i, typed));
              }}
            />
          </div>
        );
      })}
    </div>
  );
}
