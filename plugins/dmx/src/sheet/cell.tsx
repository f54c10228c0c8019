import { type ReactNode, useState } from 'react';

interface Props {
  label: string;
  value: string | number;
  onCommit(text: string): void;
}

/** Commits on Enter or on leaving, gives up on Esc, and then hands the keys back to the show. */
export function Cell({ label, value, onCommit }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      aria-label={label}
      className={typeof value === 'number' ? 'number' : undefined}
      spellCheck={false}
      value={typed ?? value}
      onFocus={({ target }) => typeof value === 'number' && target.select()}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => {
        if (typed !== undefined && target.value !== String(value)) onCommit(typed);
        setTyped(undefined);
      }}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (nativeEvent.isComposing || !['Enter', 'Escape'].includes(key)) return;
        nativeEvent.preventDefault();
        if (key === 'Escape') currentTarget.value = String(value);
        currentTarget.blur();
      }}
    />
  );
}
