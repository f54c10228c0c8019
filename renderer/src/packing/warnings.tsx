import type { ReactNode } from 'react';
import { t, translate } from '../language/t';
import './packing.css';

export function Warnings({ notes }: { notes: readonly string[] }): ReactNode {
  const items = [...new Set(notes)].map((note) => <li key={note}>{translate(note)}</li>);
  return (
    items.length > 0 && (
      <ul className="warning" aria-label={t('Notes')}>
        {items}
      </ul>
    )
  );
}
