import type { ImportChange } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { Chooser } from '../prompt/chooser';
import { useCell } from '../replica/signal';
import { Sheet } from '../sheets/sheet';
import { type Step, step } from './dialogue';
import './exchange-sheet.css';

function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="warning" aria-label={t('Notes')}>
      {notes.map((note) => (
        <li key={note}>{translate(note)}</li>
      ))}
    </ul>
  );
}

function Changes({ changes }: { changes: readonly ImportChange[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2} />
          <th>{t('Added')}</th>
          <th>{t('Changed')}</th>
          <th>{t('Removed')}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ kind, name, added, changed, removed }, i) => (
          <tr key={i}>
            <th scope="row">{translate(kind)}</th>
            <td className="hint">{name}</td>
            <td>{added || ''}</td>
            <td>{changed || ''}</td>
            <td className="warning">{removed || ''}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cancel(): ReactNode {
  return <CommandButton command="view.close">{t('Cancel')}</CommandButton>;
}

function Content({ now }: { now: Step }): ReactNode {
  switch (now.kind) {
    case 'formats':
      return (
        <Chooser
          name={now.title}
          initial={0}
          options={now.formats.map(({ title, extension }) => ({
            label: translate(title),
            keywords: extension,
            detail: <small>{`.${extension}`}</small>,
            choose: () => now.choose(extension),
          }))}
        />
      );
    case 'working':
      return (
        <footer>
          <p role="status">{now.text}</p>
          <progress aria-label={now.text} />
          <Cancel />
        </footer>
      );
    case 'preview':
      return (
        <>
          {now.again && (
            <p className="warning">{t('The show changed meanwhile, so the file was read again.')}</p>
          )}
          <p className="hint">{t('Read as {0}. Nothing has changed yet.', translate(now.preview.title))}</p>
          <div className="scrolls">
            <Changes changes={now.preview.changes} />
            <Notes notes={now.preview.notes} />
          </div>
          <footer>
            <Cancel />
            <button
              type="button"
              className="primary"
              // biome-ignore lint/a11y/noAutofocus: Enter is the answer that the sheet waits for
              autoFocus
              // Enter must not also take a camera.
              onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
              onClick={now.accept}
            >
              {t('Import')}
              <kbd>Enter</kbd>
            </button>
          </footer>
        </>
      );
    case 'written':
      return (
        <>
          <p>{t('Wrote {0}', now.path)}</p>
          <div className="scrolls">
            <Notes notes={now.notes} />
          </div>
        </>
      );
    default:
      return (
        <>
          <p className="warning" role="alert">
            {translate(now.text)}
          </p>
          <p className="hint">{t('Nothing was changed.')}</p>
        </>
      );
  }
}

export function ExchangeSheet(): ReactNode {
  const now = useCell(step);
  return (
    now && (
      <Sheet title={now.title} className={now.kind === 'formats' ? 'palette' : 'exchange'}>
        <Content now={now} />
      </Sheet>
    )
  );
}
