import { parseTime, type Sequence, snapToFrame, ticks, timecodeAt, toSeconds } from '@sequoia/sdk';
import type { Drag } from '@sequoia/sdk/view';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { KeyChange } from '../changing-commands';
import { handleOf } from '../curve';
import { asValue, componentsOf, type Key } from '../model';
import { originOf } from '../sections';
import { colorOf } from './channels';
import { type CurveSubject, changeFocus, curveArgs, focusOn, pickedKeys } from './subject';
import type { Workings } from './use-subject';

type Props = Workings & { subject: CurveSubject };

const SHAPES = [
  { value: 'step', label: 'Step' },
  { value: 'linear', label: 'Linear' },
  { value: 'auto', label: 'Bézier, auto' },
  { value: 'set', label: 'Bézier, by hand' },
] as const;

const shapeOf = (key: Key): string =>
  key.interpolation === 'bezier' ? (key.in || key.out ? 'set' : 'auto') : key.interpolation;

/** What all have in common, or else nothing. */
const common = (texts: readonly string[]): string => (new Set(texts).size === 1 ? (texts[0] ?? '') : '');

function timeIn(text: string, song: Sequence): number | undefined {
  try {
    return parseTime(text, song);
  } catch {
    return undefined;
  }
}

/** Also as an IME or a keyboard with a decimal comma types it. */
function numberIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(',', '.').replace('−', '-').trim();
  return plain !== '' && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** Commits on Enter or on leaving, and gives up on Esc. The commit is the one from when typing began. */
function Typed(props: { label: string; value: string; onCommit(text: string): void }): ReactNode {
  const [draft, setDraft] = useState<{ text: string; commit(text: string): void }>();
  const escaped = useRef(false);
  return (
    <input
      aria-label={props.label}
      value={draft?.text ?? props.value}
      placeholder="–"
      spellCheck={false}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setDraft({ text: target.value, commit: draft?.commit ?? props.onCommit })}
      onBlur={() => {
        if (!escaped.current) draft?.commit(draft.text);
        escaped.current = false;
        setDraft(undefined);
      }}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        escaped.current = event.key === 'Escape';
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}

/** The stage follows the picker, and closing it is one undo step. */
function Swatch({
  kit,
  value,
  argsFor,
}: Pick<Props, 'kit'> & { value: string; argsFor(color: string): object }): ReactNode {
  const [element, setElement] = useState<HTMLInputElement | null>(null);
  const drag = useRef<Drag>(undefined);
  useEffect(() => {
    const finish = (): void => {
      void drag.current?.commit();
      drag.current = undefined;
    };
    // React's `onChange` is the `input` event, and the `change` that ends the choice comes after it.
    const soon = (): void => void setTimeout(finish);
    for (const name of ['change', 'blur']) element?.addEventListener(name, soon);
    return finish;
  }, [element]);
  return (
    <input
      ref={setElement}
      type="color"
      className="keyframes-swatch"
      aria-label={kit.t('Colour')}
      value={value}
      onChange={({ target }) => {
        drag.current ??= kit.drag(() => {
          drag.current = undefined;
        });
        drag.current.propose('keyframes.change', argsFor(target.value));
      }}
    />
  );
}

/** The selected keys' time, value and interpolation. A time moves them all, by what it moves the first. */
export function KeyFields({ kit, editor, subject }: Props): ReactNode {
  const { song, section, property, curve } = subject;
  const keys = pickedKeys(editor, subject);
  const [first] = keys;
  const [mistake, setMistake] = useState<{ text: string; about: Key }>();
  if (!first)
    return (
      <footer className="hint">
        {curve.kind === 'rotation'
          ? kit.t('Turns go the short way. For a spin, key a quarter turn and choose “Carry on”.')
          : kit.t('Double-click adds a key · Wheel zooms · Right-drag pans · Alt-drag splits handles')}
      </footer>
    );

  const origin = originOf(section);
  const argsFor = (change: (key: Key) => Omit<KeyChange, 'key'>): object => ({
    ...curveArgs(subject),
    keys: keys.map((key) => ({ key: key.at + origin, ...change(key) })),
  });
  const moveTo = (text: string): void => {
    const to = timeIn(text, song);
    const why = kit.t('"{0}" is not a time; write a timecode, 12.5s, 300f or bar 17', text);
    setMistake(to === undefined ? { text: why, about: first } : undefined);
    if (to === undefined) return;
    const by = to - origin - first.at;
    kit.run(
      'keyframes.change',
      argsFor(({ at }) => ({ at: at + origin + by })),
    );
    const picked = focusOn(editor, subject).picked.map((point) => ({ ...point, at: point.at + by }));
    changeFocus(editor, subject, { picked });
  };
  const setComponent = (c: number, text: string): void => {
    const number = numberIn(text.replace(property.unit, ''));
    setMistake(
      number === undefined ? { text: kit.t('"{0}" is not a number', text), about: first } : undefined,
    );
    if (number === undefined) return;
    kit.run(
      'keyframes.change',
      argsFor(({ value }) => ({ value: asValue(curve.kind, componentsOf(value).with(c, number)) })),
    );
  };
  const reshape = (shape: string): void => {
    const handles = (key: Key): Omit<KeyChange, 'key'> => {
      const i = curve.keys.indexOf(key);
      return shape === 'set'
        ? { in: handleOf(curve, i, 'in'), out: handleOf(curve, i, 'out') }
        : { in: null, out: null };
    };
    const straight = shape === 'step' || shape === 'linear';
    kit.run(
      'keyframes.change',
      argsFor((key) => (straight ? { interpolation: shape } : { interpolation: 'bezier', ...handles(key) })),
    );
  };
  const time = first.at + origin;
  const onFrame = time >= 0 && snapToFrame(time, song.rate) === time;
  const shape = common(keys.map(shapeOf));
  return (
    <footer>
      <span className="keyframes-field keyframes-time">
        {keys.length > 1 ? kit.t('{0} keys from', keys.length) : kit.t('Time')}
        <Typed
          label={kit.t('Time')}
          value={onFrame ? timecodeAt(song, time) : `${Number(toSeconds(ticks(time)).toFixed(4))}s`}
          onCommit={moveTo}
        />
      </span>
      {curve.kind === 'color' && (
        <Swatch kit={kit} value={String(first.value)} argsFor={(value) => argsFor(() => ({ value }))} />
      )}
      {property.components.map(({ name }, c) => (
        <span key={name} className="keyframes-field">
          <span style={name ? { color: colorOf(c) } : undefined}>{kit.t(name || 'Value')}</span>
          <Typed
            label={kit.t(name || 'Value')}
            value={common(keys.map(({ value }) => String(Number(componentsOf(value)[c]?.toFixed(4)))))}
            onCommit={(text) => setComponent(c, text)}
          />
        </span>
      ))}
      {property.unit && <span className="hint">{property.unit}</span>}
      <select
        aria-label={kit.t('Interpolation')}
        title={kit.t('Interpolation')}
        value={shape}
        onChange={({ target }) => reshape(target.value)}
      >
        {shape === '' && <option value="">–</option>}
        {SHAPES.map(({ value, label }) => (
          <option key={value} value={value}>
            {kit.t(label)}
          </option>
        ))}
      </select>
      <kit.CommandButton command="keyframes.deleteSelected">{kit.t('Delete')}</kit.CommandButton>
      {mistake?.about === first && (
        <p className="warning" role="alert">
          {mistake.text}
        </p>
      )}
    </footer>
  );
}
