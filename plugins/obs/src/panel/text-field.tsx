import { type ComponentProps, type ReactNode, useRef, useState } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur' | 'onKeyDown'> {
  value: string;
  /** Called on Enter or on leaving the field, if it was changed. Esc leaves it as it was. */
  onCommit(value: string): void;
  onLeave?(): void;
}

export function TextField({ value, onCommit, onLeave, ...props }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const escaped = useRef(false);
  return (
    <input
      {...props}
      spellCheck={false}
      value={typed ?? value}
      onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={({ key, nativeEvent, currentTarget }) => {
        if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        nativeEvent.preventDefault();
        escaped.current = key === 'Escape';
        currentTarget.blur();
      }}
      onBlur={() => {
        if (typed !== undefined && typed !== value && !escaped.current) onCommit(typed);
        escaped.current = false;
        setTyped(undefined);
        onLeave?.();
      }}
    />
  );
}
