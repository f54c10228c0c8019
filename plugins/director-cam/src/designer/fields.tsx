import { type KeyboardEvent, type ReactNode, useState } from 'react';

/** Enter and Esc hand the keyboard back to the camera. */
export function leaveField(event: KeyboardEvent<HTMLElement>): void {
  if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function ChoiceField<Value extends string>(props: {
  label: string;
  value: Value;
  names: Record<Value, string>;
  onChange(value: Value): void;
}): ReactNode {
  return (
    <Menu label={props.label} value={props.value} onChange={(value) => props.onChange(value as Value)}>
      {Object.entries<string>(props.names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </Menu>
  );
}

/** A select that lets go of the keyboard after a choice with the mouse, so that W flies and doesn't choose. */
export function Menu(props: {
  label: string;
  value: string;
  onChange(value: string): void;
  children: ReactNode;
}): ReactNode {
  const [byPointer, setByPointer] = useState(false);
  return (
    <label>
      {props.label}
      <select
        value={props.value}
        onPointerDown={() => setByPointer(true)}
        onBlur={() => setByPointer(false)}
        onKeyDown={leaveField}
        onChange={({ currentTarget }) => {
          props.onChange(currentTarget.value);
          if (byPointer) currentTarget.blur();
        }}
      >
        {props.children}
      </select>
    </label>
  );
}

/** It passes on only numbers in its range, and shows the last of them again when it is left. */
export function NumberField(props: {
  label: string;
  unit?: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      {props.label}
      <input
        type="number"
        step="any"
        min={props.min}
        max={props.max}
        title={`${props.min} … ${props.max}`}
        value={typed ?? Math.round(props.value * 100) / 100}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onKeyDown={leaveField}
        onChange={({ currentTarget: { value, valueAsNumber } }) => {
          setTyped(value);
          if (valueAsNumber >= props.min && valueAsNumber <= props.max) props.onChange(valueAsNumber);
        }}
      />
      {props.unit}
    </label>
  );
}
