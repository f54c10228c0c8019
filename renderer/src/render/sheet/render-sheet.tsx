import { type ReactNode, useEffect } from 'react';
import { fileName } from '../../exchange/dialogue';
import { minutesOf } from '../../language/minutes';
import { t, translate } from '../../language/t';
import { useCell } from '../../replica/signal';
import { Sheet } from '../../sheets/sheet';
import { RenderForm } from './render-form';
import { type Rendering, rendering } from './rendering';
import './render-sheet.css';

function Working({ path, progress, cancel }: Extract<Rendering, { kind: 'working' }>): ReactNode {
  const { done = 0, frames, secondsLeft = null } = progress ?? {};
  const text = t('Rendering {0}…', fileName(path));
  return (
    <>
      <p role="status">{text}</p>
      <progress aria-label={text} value={done || undefined} max={frames} />
      <footer>
        <small>
          {done && frames ? t('Frame {0} of {1}', done, frames) : t('Loading the show…')}
          {secondsLeft !== null && ` · ${t('about {0} left', minutesOf(secondsLeft))}`}
        </small>
        <button type="button" onClick={cancel}>
          {t('Cancel')}
        </button>
      </footer>
      <p className="hint">{t('You can close this and work on. Later edits are not in the video.')}</p>
    </>
  );
}

function Content({ now }: { now: Rendering | null }): ReactNode {
  if (now?.kind === 'working') return <Working {...now} />;
  if (now?.kind === 'written')
    return (
      <>
        <p role="status">{t('Wrote {0}', now.result.path)}</p>
        {now.result.notes.length > 0 && (
          <ul className="warning scrolls" aria-label={t('Notes')}>
            {now.result.notes.map((note) => (
              <li key={note}>{translate(note)}</li>
            ))}
          </ul>
        )}
      </>
    );
  return (
    <>
      {now && (
        <p className="warning" role="alert">
          {translate(now.text)}
        </p>
      )}
      <RenderForm />
    </>
  );
}

export function RenderSheet(): ReactNode {
  const now = useCell(rendering);
  useEffect(() => () => void (rendering.value?.kind === 'working' || rendering.set(null)), []);
  return (
    <Sheet title={t('Render video')} className="render" asks>
      <Content now={now} />
    </Sheet>
  );
}
