import { type ImportPreview, messageOf, STALE_IMPORT } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { t } from '../language/t';
import { callHost } from '../replica/api';
import { fileName, openDialogue, type Step } from './dialogue';

/** Shows what a file would change, and imports it if the user agrees. Resolves once the sheet is closed. */
export function importFile(app: App, file: string | File): Promise<void> {
  const name = typeof file === 'string' ? fileName(file) : file.name;
  const title = t('Import {0}', name);
  const working: Step = { kind: 'working', title, text: t('Reading {0}…', name) };
  const { signal, closed, show, close } = openDialogue(app, working);
  const fail = (error: unknown): void => show({ kind: 'failed', title, text: messageOf(error) });

  const accept = async ({ id }: ImportPreview): Promise<void> => {
    show(working);
    try {
      await callHost(`/api/imports/${id}`, { method: 'POST' });
      close();
      app.notices.show('notice', t('Imported {0}', name));
    } catch (error) {
      if (messageOf(error) === STALE_IMPORT) read(true);
      else fail(error);
    }
  };
  const read = (again: boolean): void => {
    const [query, body] = typeof file === 'string' ? [{ path: file }, undefined] : [{ name }, file];
    callHost<ImportPreview>(`/api/imports?${new URLSearchParams(Object.entries(query))}`, {
      method: 'POST',
      body,
      signal,
    }).then(
      (preview) => show({ kind: 'preview', title, preview, again, accept: () => void accept(preview) }),
      fail,
    );
  };
  read(false);
  return closed;
}
