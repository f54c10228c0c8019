import type { Choice } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { TextField } from '../controls/text-field';
import { type Field, inWords } from './schema-fields';

interface Props {
  id: string;
  field: Field;
  value: unknown;
  choices: readonly Choice[] | undefined;
  onChange(value: unknown): void;
}

/** What an empty field that may be empty stands for. */
const UNSET = 'Default';

export function Select({ id, value, choices, onChange }: Omit<Props, 'field'>): ReactNode {
  const known = choices?.findIndex((choice) => choice.value === value) ?? -1;
  return (
    <select
      id={id}
      value={known}
      onChange={(event) => onChange(choices?.[Number(event.target.value)]?.value)}
    >
      {known < 0 && <option value={-1}>Missing: {String(value)}</option>}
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
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    input.value = String(value);
    input.onchange = () => onChange(input.value);
  });
  return <input id={id} ref={ref} type="color" />;
}

/** A number, with a decimal comma or its unit if the user likes. Anything else goes to the host as typed, to be refused. */
function readNumber(text: string, { nullable, unit = '' }: Field): unknown {
  const bare = text.replace(unit, '').replace(',', '.').trim();
  if (bare === '') return nullable ? null : text;
  return Number.isFinite(Number(bare)) ? Number(bare) : text;
}

export function FieldControl(props: Props): ReactNode {
  const { id, field, value, onChange } = props;
  if (props.choices) return <Select {...props} />;
  switch (field.kind) {
    case 'choice': {
      const choices: Choice[] = field.options.map((option) => ({ value: option, label: inWords(option) }));
      return (
        <Select {...props} choices={field.nullable ? [{ value: null, label: UNSET }, ...choices] : choices} />
      );
    }
    case 'boolean':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
      );
    case 'color':
      return <ColorWell {...props} />;
    case 'number': {
      const text = typeof value === 'number' ? `${Number(value.toFixed(3))} ${field.unit ?? ''}`.trim() : '';
      return (
        <TextField
          id={id}
          value={text}
          placeholder={UNSET}
          onCommit={(typed) => onChange(readNumber(typed, field))}
        />
      );
    }
    case 'text':
      return <TextField id={id} value={String(value ?? '')} onCommit={onChange} />;
    case 'other':
      return <output id={id}>{JSON.stringify(value)}</output>;
  }
}
