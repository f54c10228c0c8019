import { useEffect, useId } from 'react';
import { takesText } from '../keys/text-keys';

/** An id for a popover. Esc is also the key that rejoins the take, so closing it goes no further. */
export function usePopover(): string {
  const id = useId();
  useEffect(() => {
    const close = (event: KeyboardEvent): void => {
      const element = document.getElementById(id);
      if (event.key !== 'Escape' || !element?.matches(':popover-open')) return;
      // A field has it first, to give up what was typed. Losing the focus would commit that.
      if (takesText(event.target) && element.contains(event.target as Node)) return;
      event.preventDefault();
      element.hidePopover();
    };
    addEventListener('keydown', close, true);
    return () => removeEventListener('keydown', close, true);
  }, [id]);
  return id;
}
