import type { Id, ObjectView } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { isArmed, recordableTake } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { isComposing } from '../keys/key-press';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { FieldControl } from './field-control';
import { FieldRow, Row } from './field-row';
import { optionLabel } from './field-text';
import { type HandInput, handInputsOf } from './input-fields';
import { lineTo } from './input-line';
import { fieldIn } from './schema-fields';

/** A choice between more is a list. */
const MOST_BUTTONS = 6;

/** A press counts as the button goes down, as a key's does. */
function PressButton({
  label,
  pressed,
  press,
}: {
  label: string;
  pressed?: boolean;
  press(timeStamp: number): unknown;
}): ReactNode {
  return (
    <button
      type="button"
      className="press"
      aria-pressed={pressed}
      onPointerDown={(event) => event.button === 0 && press(event.timeStamp)}
      onClick={(event) => event.detail === 0 && press(event.timeStamp)}
    >
      {label}
    </button>
  );
}

/** Enter sends, even the same words again. Leaving the field doesn't, as that might fire a cue. */
function SentText({
  id,
  value,
  send,
}: {
  id: string;
  value: unknown;
  send(text: string, timeStamp: number): unknown;
}): ReactNode {
  const [draft, setDraft] = useState<string>();
  const text = draft ?? (typeof value === 'string' ? value : '');
  return (
    <input
      id={id}
      value={text}
      placeholder={t('Type, then Enter')}
      spellCheck={false}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={() => setDraft(undefined)}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.preventDefault();
        if (event.key === 'Enter') send(text, event.timeStamp);
        event.currentTarget.blur();
      }}
    />
  );
}

function InputControl({ object, input }: { object: Id; input: HandInput }): ReactNode {
  const line = lineTo(useApp().commands, object, input);
  const value = useCell(line.value) ?? input.initial;
  const { field } = input;
  const title = translate(input.title);
  if (!field) return <PressButton label={title} press={(at) => line.send(undefined, at)} />;
  if (field.kind === 'group') {
    return (
      <>
        {field.fields.map((part) => (
          <FieldRow
            key={part.name}
            field={part}
            value={fieldIn(value, part.name)}
            onChange={(changed) => line.value.set({ ...(value as object), [part.name]: changed })}
          />
        ))}
        <PressButton label={title} press={(at) => line.send(value, at)} />
      </>
    );
  }
  const description = field.description && translate(field.description);
  if (field.kind === 'text' && !field.nullable) {
    return (
      <Row {...{ title, description }}>
        {(id) => <SentText {...{ id, value }} send={(text, at) => line.send(text, at)} />}
      </Row>
    );
  }
  if (field.kind === 'choice' && !field.nullable && field.options.length <= MOST_BUTTONS) {
    return (
      <Row {...{ title, description }}>
        {(id) => (
          <fieldset id={id} className="presses" aria-label={title}>
            {field.options.map((option) => (
              <PressButton
                key={option}
                label={optionLabel(field, option)}
                pressed={option === value}
                press={(at) => line.send(option, at)}
              />
            ))}
          </fieldset>
        )}
      </Row>
    );
  }
  const send = (changed: unknown): unknown => line.send(changed);
  if (field.kind !== 'range') return <FieldRow {...{ field, title, value }} onChange={send} />;
  const { min, max, step } = field;
  return (
    <Row {...{ title, description }}>
      {(id) => (
        <div className="paired range">
          <input
            type="range"
            aria-label={title}
            {...{ min, max, step }}
            value={typeof value === 'number' ? value : min}
            onChange={(event) => void line.stream(event.target.valueAsNumber, event.timeStamp)}
          />
          <FieldControl
            {...{ id, value }}
            field={{ ...field, kind: 'number' }}
            choices={undefined}
            onChange={send}
          />
        </div>
      )}
    </Row>
  );
}

function adviceFor(armed: boolean, recording: boolean, key: string): string {
  if (armed) return recording ? t('These are being recorded.') : t('Press {0}, then work these.', key);
  return recording ? t('Not armed, so these are not recorded.') : t('Arm it to record these in a take.');
}

function ObjectControls({
  world,
  object,
  armed,
}: {
  world: Composer;
  object: ObjectView;
  armed: boolean;
}): ReactNode {
  const { commands } = useApp();
  const recording = useStatus()?.recording != null;
  const inputs = handInputsOf(world.registry, object.type);
  if (inputs.length === 0) return null;
  const recordable = recordableTake(world, object) !== undefined;
  return (
    <fieldset className="fields live" aria-label={t('Live controls of {0}', object.name)}>
      <header>
        <h3>{t('Live · {0}', object.name)}</h3>
        {recordable && (
          <CommandButton
            command="record.arm"
            args={{ binding: object.id, armed: !armed }}
            className="quiet arm"
            pressed={armed}
            title={t('Record these controls')}
          >
            <Icon name="record" />
            {armed ? t('Armed') : t('Arm')}
          </CommandButton>
        )}
      </header>
      {inputs.map((input) => (
        <InputControl key={input.id} object={object.id} input={input} />
      ))}
      {recordable && (
        <p className="hint">{adviceFor(armed, recording, commands.keyFor('record.toggle') ?? '●')}</p>
      )}
    </fieldset>
  );
}

/** The inputs of the chosen object. Those of armed objects are there too in a pass, and while nothing is chosen. */
export function LiveControls({ world, chosen }: { world: Composer; chosen: Id | undefined }): ReactNode {
  const live = useApp().replica.state.value?.live;
  const recording = useStatus()?.recording != null;
  // The chosen one is first, so that it stays under the hand when a pass brings the others.
  const objects = world.allObjects().toSorted((a, b) => Number(b.id === chosen) - Number(a.id === chosen));
  return objects.map((object) => {
    const armed = Boolean(live && object.binding && isArmed(live, object, world));
    const shown = object.id === chosen || (armed && (recording || chosen === undefined));
    return shown && <ObjectControls key={object.id} {...{ world, object, armed }} />;
  });
}
