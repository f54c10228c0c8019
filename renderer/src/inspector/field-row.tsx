import type { Choice } from '@sequoia/sdk/internal';
import { type ReactNode, useId, useState } from 'react';
import { t, translate } from '../language/t';
import { FieldControl, summaryOf } from './field-control';
import { optionLabel, titleOf } from './field-text';
import { BLANK, type Field, fieldIn } from './schema-fields';

/** A longer list is data that a tool made, and is only counted. */
const LONGEST_LIST = 32;

interface RowProps {
  title: string;
  description?: string;
  children(id: string): ReactNode;
}

export function Row({ title, description, children }: RowProps): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id} title={description ?? title}>
        {title}
      </label>
      {children(id)}
    </>
  );
}

interface Props {
  field: Field;
  /** By default the field's own. */
  title?: string;
  value: unknown;
  choices?: readonly Choice[];
  onChange(value: unknown): unknown;
  onTry?(value: unknown): void;
}

/** Its rows are made only once it is opened, as a model may nest hundreds. */
function Fold({ title, detail, rows }: { title: string; detail?: string; rows(): ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <small>{detail}</small>
      </summary>
      {open && <div className="fields">{rows()}</div>}
    </details>
  );
}

function entryTitle(entry: unknown, place: number): string {
  const name = fieldIn(entry, 'name');
  return typeof name === 'string' && name ? `${place + 1} ${name}` : t('Item {0}', place + 1);
}

function RemoveButton({ title, onClick }: { title: string; onClick(): void }): ReactNode {
  const label = t('Remove {0}', title);
  return (
    <button type="button" className="quiet" title={label} aria-label={label} onClick={onClick}>
      ×
    </button>
  );
}

/** A row for each name of a record, and a list of the names that can be added. */
function NamedEntries(
  props: Props & { field: { kind: 'record' }; value: Record<string, unknown> },
): ReactNode {
  const { field, title, value, choices, onChange, onTry } = props;
  const known = choices ?? field.names.map((name) => ({ value: name, label: optionLabel(field, name) }));
  const unused = known.filter((choice) => choice.value !== null && !Object.hasOwn(value, choice.value));
  return (
    <>
      {Object.entries(value).map(([name, entry]) => {
        const label = known.find((choice) => choice.value === name)?.label ?? name;
        const { [name]: _, ...others } = value;
        return (
          <Row key={name} title={label}>
            {(id) => (
              <div className="paired with-button">
                <FieldControl
                  id={id}
                  field={{ ...field.entry, title: label }}
                  value={entry}
                  choices={undefined}
                  onChange={(changed) => onChange({ ...value, [name]: changed })}
                  onTry={(tried) => onTry?.(tried === undefined ? tried : { ...value, [name]: tried })}
                />
                <RemoveButton title={label} onClick={() => onChange(others)} />
              </div>
            )}
          </Row>
        );
      })}
      <FieldRow
        field={plainField('text')}
        title={title}
        value={BLANK}
        choices={unused}
        onChange={(name) => onChange({ ...value, [String(name)]: field.initial })}
      />
    </>
  );
}

/** The entries of a list of plain values, each of which can be removed, and a blank one that adds another. */
function PlainEntries({ field, value, choices, onChange }: Props & { value: unknown[] }): ReactNode {
  return (
    <>
      {value.map((entry, i) => {
        const title = entryTitle(entry, i);
        return (
          <Row key={i} title={title}>
            {(id) => (
              <div className="paired with-button">
                <FieldControl
                  {...{ id, field, choices }}
                  value={entry}
                  onChange={(changed) => onChange(value.with(i, changed))}
                />
                <RemoveButton title={title} onClick={() => onChange(value.toSpliced(i, 1))} />
              </div>
            )}
          </Row>
        );
      })}
      {value.length < LONGEST_LIST && (
        <FieldRow
          {...{ field, choices }}
          title={t('New entry')}
          value={BLANK}
          onChange={(added) => onChange([...value, added])}
        />
      )}
    </>
  );
}

/** A field of a model with its control. One that has parts unfolds into a row for each. */
export function FieldRow({
  field,
  title = titleOf(field),
  value,
  choices,
  onChange,
  onTry,
}: Props): ReactNode {
  if (field.kind === 'record' && typeof value === 'object' && value)
    return <NamedEntries {...{ field, title, choices, onChange, onTry }} value={{ ...value }} />;
  if (field.kind === 'group' && typeof value === 'object' && value) {
    const rows = (): ReactNode =>
      field.fields.map((part) => (
        <FieldRow
          key={part.name}
          field={{ ...part, plugin: field.plugin }}
          value={fieldIn(value, part.name)}
          onChange={(changed) => onChange({ ...value, [part.name]: changed })}
        />
      ));
    return <Fold title={title} rows={rows} />;
  }
  if (field.kind === 'list' && !['group', 'list', 'other'].includes(field.entry.kind)) {
    const entries = value ?? [];
    if (Array.isArray(entries) && entries.length <= LONGEST_LIST) {
      const rows = (): ReactNode => (
        <PlainEntries field={field.entry} value={entries} {...{ choices, onChange }} />
      );
      return <Fold title={title} detail={summaryOf(entries)} rows={rows} />;
    }
  }
  if (field.kind === 'list' && Array.isArray(value) && value.length > 0 && value.length <= LONGEST_LIST) {
    const rows = (): ReactNode =>
      value.map((entry, i) => (
        <FieldRow
          key={i}
          field={field.entry}
          title={entryTitle(entry, i)}
          value={entry}
          onChange={(changed) => onChange(value.with(i, changed))}
        />
      ));
    return <Fold title={title} detail={summaryOf(value)} rows={rows} />;
  }
  const unit = field.kind === 'vector' && field.unit ? ` (${field.unit})` : '';
  return (
    <Row title={title + unit} description={field.description && translate(field.description)}>
      {(id) => (
        <FieldControl
          {...{ id, field, value, onChange, onTry }}
          choices={field.kind === 'list' ? undefined : choices}
        />
      )}
    </Row>
  );
}

/** For a row that shows something outside any model, such as a name. */
export function plainField(kind: 'text' | 'boolean'): Field {
  return { kind, name: '', title: '', nullable: false };
}
