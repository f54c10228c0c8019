import {
  type Answers,
  extensionOf,
  formatsOf,
  type ImportPreview,
  mediaExtensions,
  messageOf,
  PLUGIN_QUESTION,
  STALE_IMPORT,
} from '@sequoia/sdk/internal';
import type { App } from '../app';
import { t } from '../language/t';
import { callHost } from '../replica/api';
import { shell } from '../shell';
import { revealingAdded } from '../timeline/reveal-added';
import { fileName, openDialogue, type Step } from './dialogue';

const GLANCED_BYTES = 4e6;

/**
 * Shows what a file would change, and imports it if the user agrees. Resolves once the sheet is closed.
 * `addAsMedia` is offered beside that. `plugin` reads it, until the user chooses another.
 */
export function importFile(
  app: App,
  file: string | File,
  addAsMedia?: () => unknown,
  plugin?: string,
): Promise<void> {
  const name = typeof file === 'string' ? fileName(file) : file.name;
  const title = t('Import {0}', name);
  const working: Step = { kind: 'working', title, text: t('Reading {0}…', name) };
  const { signal, closed, show, close } = openDialogue(app, working);
  const instead =
    addAsMedia &&
    ((): void => {
      close();
      addAsMedia();
    });
  const fail = (error: unknown): void => show({ kind: 'failed', title, text: messageOf(error), instead });
  let answers: Answers = plugin ? { [PLUGIN_QUESTION]: plugin } : {};
  let reading = new AbortController();
  signal.addEventListener('abort', () => reading.abort());

  const accept = async ({ id }: ImportPreview): Promise<void> => {
    show(working);
    try {
      await revealingAdded(app, () => callHost(`/api/imports/${id}`, { method: 'POST' }));
      close();
      app.notices.show('notice', t('Imported {0}', name));
    } catch (error) {
      if (messageOf(error) === STALE_IMPORT) read(true);
      else fail(error);
    }
  };
  const offer = (preview: ImportPreview, again: boolean, busy: boolean): void =>
    show({
      kind: 'preview',
      title,
      preview,
      again,
      busy,
      answers,
      instead,
      accept: () => void accept(preview),
      answer(id, value) {
        // What one importer was told means nothing to another.
        answers = { ...(id !== PLUGIN_QUESTION && answers), [id]: value };
        offer(preview, false, true);
        read(false);
      },
    });
  const read = (again: boolean): void => {
    reading.abort();
    reading = new AbortController();
    const own = reading.signal;
    const [source, body] = typeof file === 'string' ? [{ path: file }, undefined] : [{ name }, file];
    const query = new URLSearchParams(Object.entries(source));
    for (const [id, value] of Object.entries(answers)) query.set(`.${id}`, value);
    callHost<ImportPreview>(`/api/imports?${query}`, { method: 'POST', body, signal: own }).then(
      (preview) => own.aborted || offer(preview, again, false),
      (error: unknown) => own.aborted || fail(error),
    );
  };
  read(false);
  return closed;
}

/** Resolves with false if the file is none to import. */
export async function importDropped(app: App, file: File, addAsMedia: () => unknown): Promise<boolean> {
  const { registry } = app.engine.composer;
  const extension = extensionOf(file.name);
  const importers = formatsOf(registry, 'importers', extension);
  if (importers.length === 0) return false;
  const source = shell?.pathOf(file) || file;
  if (!mediaExtensions(registry).includes(extension)) {
    await importFile(app, source);
    return true;
  }
  let plugin: string | undefined;
  try {
    const start = new Uint8Array(await file.slice(0, GLANCED_BYTES).arrayBuffer());
    plugin = importers.find(({ handler }) => handler.recognises?.(start))?.plugin;
  } catch {
    // Whatever is wrong with the file is told as it is added.
  }
  if (plugin) await importFile(app, source, addAsMedia, plugin);
  return plugin !== undefined;
}
