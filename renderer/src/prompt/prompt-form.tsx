import type { Form } from '@sequoia/sdk/internal';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useApp } from '../app';
import { readNumber } from '../controls/read-number';
import { inWords } from '../inspector/schema-fields';
import { t, translate } from '../language/t';
import { chosenBindings } from '../timeline/chosen-bindings';
import { fetchForm, type PromptRequest } from './request';

interface ArgSchema {
  type?: string;
  title?: string;
  unit?: string;
  description?: string;
}

type Values = Record<string, unknown>;

function typed(value: unknown, { type, unit }: ArgSchema): unknown {
  const numeric = type === 'number' || type === 'integer';
  return numeric && typeof value === 'string' ? readNumber(value, { unit }) : value;
}

/** One field for each argument that a command asks for. Enter submits from any of them. */
export function PromptForm({
  request,
  submit,
}: {
  request: PromptRequest;
  submit(values: Values): void;
}): ReactNode {
  const { command, given } = request;
  const id = useId();
  const [form, setForm] = useState<Form>(request.form);
  const [edited, setEdited] = useState<Values>({});
  const names = Object.keys(request.form);
  const schemaOf = (name: string): ArgSchema => command.args.properties?.[name] ?? {};
  const [chosen] = chosenBindings(useApp());
  /** A list of bindings starts on the one that is chosen on the timeline. */
  const suggested = (name: string, { [name]: field }: Form): unknown =>
    chosen && field?.choices?.some(({ value }) => value === chosen.id) ? chosen.id : field?.value;
  const current = (name: string, from = form): unknown =>
    name in edited ? edited[name] : suggested(name, from);
  /** Enter may come before the host has said what goes with a choice. */
  const coming = useRef(Promise.resolve(form));
  const done = (): void =>
    void coming.current.then((from) =>
      submit(Object.fromEntries(names.map((name) => [name, typed(current(name, from), schemaOf(name))]))),
    );

  /** What is offered for the other fields may depend on a choice. */
  const choose = (name: string, value: unknown): void => {
    const later = names.slice(names.indexOf(name) + 1).filter((one) => form[one]?.choices);
    const kept = Object.entries(edited).filter(([one]) => !later.includes(one));
    setEdited({ ...Object.fromEntries(kept), [name]: value });
    const fresh = fetchForm(command.id, { ...given, [name]: value }).catch(() => ({}));
    coming.current = Promise.all([coming.current, fresh]).then(([before, more]) => ({ ...before, ...more }));
    void coming.current.then(setForm);
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        done();
      }}
    >
      {names.map((name, i) => {
        const { title = inWords(name), unit, description } = schemaOf(name);
        const choices = form[name]?.choices;
        const common = { id: id + name, autoFocus: i === 0 };
        return (
          <div key={name}>
            <label htmlFor={id + name}>{translate(title)}</label>
            {choices ? (
              <select
                {...common}
                value={choices.findIndex((choice) => choice.value === current(name))}
                onChange={(event) => choose(name, choices[Number(event.target.value)]?.value)}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter') return;
                  event.preventDefault();
                  done();
                }}
              >
                {choices.map(({ value, label, detail, named }, place) => (
                  <option key={String(value)} value={place}>
                    {named ? label : translate(label)}
                    {detail && ` · ${translate(detail)}`}
                  </option>
                ))}
              </select>
            ) : (
              <input
                {...common}
                value={String(current(name) ?? '')}
                placeholder={description && translate(description)}
                spellCheck={false}
                autoComplete="off"
                onFocus={(event) => event.target.select()}
                onChange={(event) => setEdited({ ...edited, [name]: event.target.value })}
              />
            )}
            {unit && <small>{unit}</small>}
          </div>
        );
      })}
      <button type="submit" className="primary">
        {t('OK')}
        <kbd>Enter</kbd>
      </button>
    </form>
  );
}
