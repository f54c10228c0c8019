import type { Choice } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { Icon } from '../controls/icon';
import { readNumber } from '../controls/read-number';
import { TextField } from '../controls/text-field';
import { pickMedia } from '../files/file-commands';
import { t } from '../language/t';
import { optionLabel, placeholderOf, titleOf } from './field-text';
import { type Field, MIXED } from './schema-fields';
import { lengthText, readLength } from './timing';
import { VectorField } from './vector-field';

interface Props {
  id: string;
  field: Field;
  /** May be `MIXED`. */
  value: unknown;
  choices: readonly Choice[] | undefined;
  /** May return a promise, which settles once the show has the value or has refused it. */
  onChange(value: unknown): unknown;
  /** Hears of each value in a drag, and of `undefined` at its end. */
  onTry?(value: unknown): void;
}

/** `nameOf` names a value that is not among the choices, if the show still has it. */
function Select({
  id,
  value,
  choices,
  onChange,
  nameOf,
}: Omit<Props, 'field'> & { nameOf?(value: string): string | undefined }): ReactNode {
  const known = choices?.findIndex((choice) => choice.value === (value ?? null)) ?? -1;
  const stray = known < 0 && value != null && typeof value !== 'symbol' ? String(value) : undefined;
  const name = stray && nameOf?.(stray);
  const was = useApp().engine.composer.show.deleted?.find((one) => one.id === stray)?.name;
  return (
    <select
      id={id}
      className={stray && !name ? 'warning' : undefined}
      value={known}
      onChange={(event) => onChange(choices?.[Number(event.target.value)]?.value)}
    >
      {known < 0 && (
        <option value={-1} disabled>
          {stray
            ? (name ?? t('Missing: {0}', was ?? stray))
            : value === ''
              ? t('None')
              : placeholderOf(value)}
        </option>
      )}
      {choices?.map((choice, i) => (
        <option key={String(choice.value)} value={i}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

/** React's `onChange` fires all through a drag in the picker; the element's own event fires once. */
function ColorWell({ id, value, onChange }: Props): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const color = typeof value === 'string' ? value : '#808080';
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    input.value = color;
    input.onchange = () => onChange(input.value);
  });
  return (
    <div className="paired color">
      <input id={id} ref={ref} type="color" />
      <TextField
        value={typeof value === 'string' ? value : ''}
        placeholder={placeholderOf(value)}
        onCommit={(text) => onChange(text.trim().replace(/^#?/, '#'))}
      />
    </div>
  );
}

function Checkbox({ id, value, onChange }: Props): ReactNode {
  return (
    <input
      id={id}
      ref={(input) => {
        if (input) input.indeterminate = value === MIXED;
      }}
      type="checkbox"
      checked={value === true}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}

function NumberField({ id, field, value, onChange }: Props): ReactNode {
  return (
    <TextField
      id={id}
      value={typeof value === 'number' ? `${Number(value.toFixed(3))} ${field.unit ?? ''}`.trim() : ''}
      placeholder={placeholderOf(value)}
      onCommit={(typed) => onChange(readNumber(typed, field))}
    />
  );
}

/** The show hears of a drag only when it ends, so it is one undo step. */
function Slider(props: Props & { min: number; max: number; step: number }): ReactNode {
  const { field, value, min, max, step, onChange, onTry } = props;
  const ref = useRef<HTMLInputElement>(null);
  const [dragged, setDragged] = useState<number>();
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    input.onchange = async () => {
      const sent = input.valueAsNumber;
      await onChange(sent);
      onTry?.(undefined);
      setDragged((now) => (now === sent ? undefined : now));
    };
  });
  const shown = dragged ?? value;
  return (
    <div className="paired range">
      <input
        ref={ref}
        type="range"
        aria-label={titleOf(field)}
        data-unset={typeof shown !== 'number'}
        {...{ min, max, step }}
        value={typeof shown === 'number' ? shown : (min + max) / 2}
        onChange={({ target, nativeEvent }) => {
          setDragged(target.valueAsNumber);
          if (nativeEvent.type === 'input') onTry?.(target.valueAsNumber);
        }}
        onBlur={() => setDragged(undefined)}
      />
      <NumberField {...props} value={shown} />
    </div>
  );
}

function TimeField({ id, field, value, onChange }: Props): ReactNode {
  const app = useApp();
  const commit = (text: string): void => {
    const cleared = field.nullable && text.trim() === '';
    const time = cleared ? null : readLength(app, text, app.engine.composer.song);
    if (time !== undefined) onChange(time);
  };
  const text = typeof value === 'number' ? lengthText(value) : '';
  return <TextField id={id} value={text} placeholder={placeholderOf(value)} onCommit={commit} />;
}

/** The host adds the file to the show's media and puts its id in the field, in one step. */
function BrowseButton({ onChange }: Props): ReactNode {
  const app = useApp();
  const browse = async (): Promise<void> => {
    const path = await pickMedia(app, t('Choose a file'));
    if (path) onChange({ $file: path });
  };
  const title = t('Choose another file…');
  return (
    <button type="button" className="quiet" title={title} aria-label={title} onClick={browse}>
      <Icon name="folder" />
    </button>
  );
}

/** What can't be edited here, in a few words. */
export function summaryOf(value: unknown): string {
  if (value === MIXED) return t('Mixed');
  if (value == null) return t('None');
  if (typeof value !== 'object') return String(value);
  const count = Object.keys(value).length;
  return count === 1 ? t('1 item') : t('{0} items', count);
}

export function FieldControl(props: Props): ReactNode {
  const { id, field, value, onChange } = props;
  const { show } = useApp().engine.composer;
  const select = (all: Choice[], none: string): ReactNode => {
    const offered = props.choices ?? all;
    const clearable = field.nullable && !offered.some((choice) => choice.value === null);
    return (
      <Select
        {...props}
        choices={clearable ? [{ value: null, label: none }, ...offered] : offered}
        nameOf={(stray) => all.find((choice) => choice.value === stray)?.label}
      />
    );
  };
  if (props.choices && !['object', 'song', 'file'].includes(field.kind)) return <Select {...props} />;
  switch (field.kind) {
    case 'choice':
      return select(
        field.options.map((option) => ({ value: option, label: optionLabel(field, option) })),
        t('Default'),
      );
    case 'object':
    case 'song':
      return select(
        (field.kind === 'song' ? show.songs : show.objects).map(({ id, name }) => ({
          value: id,
          label: name,
        })),
        t('None'),
      );
    case 'file':
      return (
        <div className="paired with-button">
          {select(
            show.media
              .filter(({ path }) => !path.endsWith('.samples'))
              .map(({ id, path }) => ({ value: id, label: path.split(/[\\/]/).at(-1) ?? path })),
            t('None'),
          )}
          <BrowseButton {...props} />
        </div>
      );
    case 'vector':
      return <VectorField {...props} axes={field.axes} />;
    case 'boolean':
      return <Checkbox {...props} />;
    case 'color':
      return <ColorWell {...props} />;
    case 'number':
      return <NumberField {...props} />;
    case 'range':
      return <Slider {...props} min={field.min} max={field.max} step={field.step} />;
    case 'time':
      return <TimeField {...props} />;
    case 'text':
    case 'multiline':
      return (
        <TextField
          id={id}
          multiline={field.kind === 'multiline'}
          value={typeof value === 'string' ? value : ''}
          placeholder={typeof value === 'string' ? undefined : placeholderOf(value)}
          onCommit={(text) => onChange(text === '' && field.nullable ? null : text)}
        />
      );
    default:
      return <output id={id}>{summaryOf(value)}</output>;
  }
}
