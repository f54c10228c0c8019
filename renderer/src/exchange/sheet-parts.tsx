import type { ReactNode } from 'react';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="warning" aria-label={t('Notes')}>
      {notes.map((note) => (
        <li key={note}>{translate(note)}</li>
      ))}
    </ul>
  );
}

export function Cancel(): ReactNode {
  return <CommandButton command="view.close">{t('Cancel')}</CommandButton>;
}

export function Instead({ add }: { add?(): void }): ReactNode {
  return (
    add && (
      <button type="button" onClick={add}>
        {t('Add it as media instead')}
      </button>
    )
  );
}
