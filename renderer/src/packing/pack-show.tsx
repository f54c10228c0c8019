import { messageOf, type Packed } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import type { App } from '../app';
import { fileName, openDialogue } from '../exchange/dialogue';
import { Notes } from '../exchange/sheet-parts';
import { pickDestination } from '../files/file-commands';
import { t } from '../language/t';
import { followNews } from '../replica/follow-news';

function Outcome({ packed: { path, bytes, media, plugins, notes } }: { packed: Packed }): ReactNode {
  const size = bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
  return (
    <div className="packing scrolls">
      <p>{t('Wrote {0}', path)}</p>
      <dl>
        <dt>{t('Size')}</dt>
        <dd>{size}</dd>
        <dt>{t('Media files')}</dt>
        <dd>{media}</dd>
        <dt>{t('Plugins')}</dt>
        <dd>{plugins.join(', ') || t('Only built-in ones are needed')}</dd>
      </dl>
      <Notes notes={notes} />
      <p className="hint">{t('On the other machine, drop it on the window. Passwords stay on this one.')}</p>
    </div>
  );
}

/** Asks where the zip goes, and packs the show. Closing the sheet cancels that. */
export async function packShow(app: App): Promise<void> {
  const title = t('Pack show');
  const name = fileName(app.replica.status.value?.path ?? '').replace(/\.sequoia$/i, '');
  const chosen = await pickDestination(app, { title, kind: t('Packed shows'), name, extension: 'zip' });
  if (!chosen) return;
  const { path, overwrite } = chosen;
  const working = { kind: 'working', title, text: t('Writing {0}…', fileName(path)) } as const;
  const { signal, show } = openDialogue(app, working);
  const body = JSON.stringify({ path, overwrite });
  void followNews<Packed>('/api/packs', { body, signal }, (done) => show({ ...working, done })).then(
    (packed) => show({ kind: 'other', title, content: <Outcome packed={packed} /> }),
    (error: unknown) => show({ kind: 'failed', title, text: messageOf(error) }),
  );
}
