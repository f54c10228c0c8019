import { type ReactNode, useState } from 'react';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';

/** About two lines. A note may list dozens of a file's lines, which would push the other notes out of sight. */
const SHORT_NOTE = 130;

function Note({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const end = text.lastIndexOf(', ', SHORT_NOTE - 30);
  const isList = text.length > SHORT_NOTE && /\d$/.test(text.slice(0, Math.max(end, 0)));
  if (whole || !isList) return <li>{text}</li>;
  return (
    <li>
      {`${text.slice(0, end)} … `}
      <button type="button" className="quiet" onClick={() => setWhole(true)}>
        {t('Show all')}
      </button>
    </li>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="warning" aria-label={t('Notes')}>
      {[...new Set(notes)].map((note) => (
        <Note key={note} text={translate(note)} />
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
