import type { ReactNode } from 'react';
import { t, translate } from '../language/t';
import { Chooser } from '../prompt/chooser';
import { useCell } from '../replica/signal';
import { Sheet } from '../sheets/sheet';
import { type Step, step } from './dialogue';
import { Preview } from './import-preview';
import { Cancel, Instead, Notes } from './sheet-parts';
import './exchange-sheet.css';

function Content({ now }: { now: Step }): ReactNode {
  switch (now.kind) {
    case 'formats':
      return (
        <Chooser
          name={now.title}
          initial={0}
          options={now.formats.map(({ title, extension, choose }) => ({
            label: translate(title),
            keywords: extension,
            detail: <small>{`.${extension}`}</small>,
            choose,
          }))}
        />
      );
    case 'other':
      return now.content;
    case 'working':
      return (
        <footer>
          <p role="status">{now.text}</p>
          <progress aria-label={now.text} value={now.done} />
          <Cancel />
        </footer>
      );
    case 'preview':
      return <Preview {...now} />;
    case 'written':
      return (
        <>
          <p>{t('Wrote {0}', [now.path, ...now.more].join(', '))}</p>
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
          {now.instead && (
            <footer>
              <Instead add={now.instead} />
            </footer>
          )}
        </>
      );
  }
}

export function ExchangeSheet(): ReactNode {
  const now = useCell(step);
  return (
    now && (
      <Sheet
        key={now.title}
        title={now.title}
        className={now.kind === 'formats' ? 'palette' : 'exchange'}
        asks
      >
        <Content now={now} />
      </Sheet>
    )
  );
}
