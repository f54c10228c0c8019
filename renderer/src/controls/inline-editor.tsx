import { type ReactNode, useEffect, useRef } from 'react';
import { isComposing } from '../keys/key-press';
import { markBreaks, restoreBreaks } from './line-breaks';

interface Props {
  label: string;
  value: string;
  /** Called once. `text` is undefined if nothing is to change, and `key` if it ended by a click elsewhere. */
  onEnd(text: string | undefined, key?: 'Enter' | 'Escape' | 'Tab' | 'Shift+Tab'): void;
}

/** A field that stands in for a piece of text while that is being changed. */
export function InlineEditor({ label, value, onEnd }: Props): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const ended = useRef(false);
  useEffect(() => {
    ref.current?.focus({ preventScroll: true });
    ref.current?.select();
  }, []);
  const end = (input: HTMLInputElement, key?: Parameters<Props['onEnd']>[1]): void => {
    if (ended.current) return;
    ended.current = true;
    onEnd(
      key === 'Escape' || input.value === input.defaultValue ? undefined : restoreBreaks(input.value),
      key,
    );
  };
  return (
    <input
      ref={ref}
      className="inline-editor"
      aria-label={label}
      defaultValue={markBreaks(value)}
      spellCheck={false}
      onBlur={(event) => end(event.target)}
      onKeyDown={(event) => {
        const { key } = event;
        if (isComposing(event.nativeEvent) || (key !== 'Enter' && key !== 'Escape' && key !== 'Tab')) return;
        event.preventDefault();
        end(event.currentTarget, key === 'Tab' && event.shiftKey ? 'Shift+Tab' : key);
      }}
    />
  );
}
