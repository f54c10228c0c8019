import { messageOf, type Unpacked } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { fileName, openDialogue } from '../exchange/dialogue';
import { Notes } from '../exchange/sheet-parts';
import { t } from '../language/t';
import { followNews } from '../replica/follow-news';
import { fetchOffers, PluginOffers } from './plugin-offers';

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** Unpacks a zip, by its path on the host or as a browser has it, and opens its show. */
export async function openZip(app: App, file: string | File): Promise<void> {
  const name = typeof file === 'string' ? fileName(file) : file.name;
  const title = t('Open {0}', name);
  const working = { kind: 'working', title, text: t('Unpacking {0}…', name) } as const;
  const { signal, show, close } = openDialogue(app, working);
  const query = new URLSearchParams(typeof file === 'string' ? { path: file } : { name });
  const body = typeof file === 'string' ? undefined : file;
  try {
    const unpacked = await followNews<Unpacked>(`/api/packs/open?${query}`, { body, signal }, (done) =>
      show({ ...working, done }),
    );
    const where = t('Unpacked to {0}', unpacked.show);
    const offers = await fetchOffers();
    if (unpacked.notes.length + offers.length === 0) {
      close();
      app.notices.show('notice', where);
      return;
    }
    const content = (
      <div className="packing scrolls">
        <p>{where}</p>
        <Notes notes={unpacked.notes} />
        <PluginOffers offers={offers} />
      </div>
    );
    show({ kind: 'other', title, content });
  } catch (error) {
    show({ kind: 'failed', title, text: messageOf(error) });
  }
}
