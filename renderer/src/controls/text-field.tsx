import { type ReactNode, useState } from 'react';
import { isComposing } from '../keys/key-press';
import { t } from '../language/t';
import { markBreaks, restoreBreaks } from './line-breaks';

interface Props {
  id?: string;
  /** Its name, where no label element gives it one. */
  label?: string;
  /** Enter begins a new line, since a second line typed after a commit would run the show's keys. Ctrl+Enter commits. */
  multiline?: boolean;
  value: string;
  placeholder?: string;
  onCommit(text: string): void;
}

/** Commits on Enter or on leaving, gives up on Esc, and then hands the keys back to the show. */
export function TextField({ id, label, multiline, value, placeholder, onCommit }: Props): ReactNode {
  // The commit is the one from when typing began, so it goes to what was on show then.
  const [draft, setDraft] = useState<{ text: string; commit: Props['onCommit'] } | null>(null);
  const shown = multiline ? value : markBreaks(value);
  const Element = multiline ? 'textarea' : 'input';
  return (
    <Element
      id={id}
      aria-label={label}
      title={multiline ? t('Ctrl+Enter or a click elsewhere keeps it; Esc gives it up') : undefined}
      value={draft?.text ?? shown}
      placeholder={placeholder}
      spellCheck={false}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setDraft({ text: event.target.value, commit: draft?.commit ?? onCommit })}
      onBlur={(event) => {
        if (draft && draft.text !== shown && !event.target.dataset.cancelled)
          draft.commit(multiline ? draft.text : restoreBreaks(draft.text));
        delete event.target.dataset.cancelled;
        setDraft(null);
      }}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        if (multiline && event.key === 'Enter' && !event.ctrlKey && !event.metaKey) return;
        if (event.key === 'Escape') event.currentTarget.dataset.cancelled = 'true';
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
