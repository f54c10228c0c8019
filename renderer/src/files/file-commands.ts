import type { Id } from '@sequoia/sdk';
import { type FileRequest, mediaExtensions, messageOf } from '@sequoia/sdk/internal';
import type { ViewContext } from '@sequoia/sdk/view';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { importDropped } from '../exchange/importing';
import { t } from '../language/t';
import { isZip, openZip } from '../packing/open-zip';
import { callHost } from '../replica/api';
import { shell } from '../shell';
import { revealingAdded } from '../timeline/reveal-added';
import { chosenObject, objectUnder } from './meant-object';

const SHOWS = { kind: t('Sequoia shows'), extensions: ['sequoia'] };

/** The system's dialog on the desktop; in a browser, the window's own, which lists the host's folders. */
export function pickFile({ workspace }: App, request: FileRequest): Promise<string | null> {
  if (shell) return shell.pickFile(request);
  workspace.sheet.set(null);
  workspace.fileRequest.value?.answer(null);
  return new Promise((resolve) =>
    workspace.fileRequest.set({
      ...request,
      answer(path) {
        workspace.fileRequest.set(null);
        resolve(path);
      },
    }),
  );
}

/** Asks where a new file goes. Leave to replace one is given for the name as it was typed, and not with an extension added. */
export async function pickDestination(
  app: App,
  { title, kind, name, extension }: Record<'title' | 'kind' | 'name' | 'extension', string>,
): Promise<{ path: string; overwrite: boolean } | null> {
  const suggested = `${name.replace(/[\\/:*?"<>|]/g, '_')}.${extension}`;
  const chosen = await pickFile(app, { mode: 'save', title, kind, extensions: [extension], name: suggested });
  if (!chosen) return null;
  const overwrite = chosen.toLowerCase().endsWith(`.${extension}`);
  return { path: overwrite ? chosen : `${chosen}.${extension}`, overwrite };
}

function mediaRequest({ engine }: App, songsOnly = false): Omit<FileRequest, 'title'> {
  const { registry } = engine.composer;
  const extensions = songsOnly
    ? [...new Set(registry.mediaHandlers.values())].flatMap((one) => (one.makesSongs ? one.extensions : []))
    : mediaExtensions(registry);
  return { mode: 'open', kind: t('Media'), extensions };
}

/** Asks for a file of a kind that some plugin reads. */
export function pickMedia(app: App, title: string): Promise<string | null> {
  return pickFile(app, { title, ...mediaRequest(app) });
}

export function fileCommands(app: App): Record<string, ViewCommand> {
  const asking = (
    title: string,
    key: string,
    command: string,
    request: (given: { extensions?: string[] }) => Omit<FileRequest, 'title'>,
    args: () => object = () => ({}),
  ): ViewCommand => ({
    title: `${title}…`,
    keys: [{ key }],
    async run(given) {
      const asked = { title, ...request(given) };
      const path = await pickFile(app, asked);
      if (path && command === 'show.open' && isZip(path)) void openZip(app, path);
      else if (path)
        await revealingAdded(app, () =>
          app.commands.run(command, {
            ...args(),
            path,
            ...(asked.mode === 'save' && { overwrite: true }),
          }),
        );
    },
  });
  const showName = (): string => app.replica.state.value?.show.name ?? t('Show');
  return {
    'file.new': asking(t('New show'), 'Ctrl+N', 'show.new', () => ({
      mode: 'save',
      name: `${t('New show')}.sequoia`,
      ...SHOWS,
    })),
    'file.open': asking(t('Open'), 'Ctrl+O', 'show.open', () => ({
      mode: 'open',
      ...SHOWS,
      extensions: ['sequoia', 'zip'],
    })),
    'file.saveAs': asking(t('Save as'), 'Ctrl+Shift+S', 'show.saveAs', () => ({
      mode: 'save',
      name: `${t('{0} copy', showName())}.sequoia`,
      ...SHOWS,
    })),
    'file.addSong': asking(
      t('Add a song'),
      'Ctrl+I',
      'media.add',
      () => mediaRequest(app, true),
      () => ({ asSong: true }),
    ),
    'file.addMedia': asking(
      t('Add a file to this song'),
      'Alt+Shift+I',
      'media.add',
      ({ extensions }) => ({
        ...mediaRequest(app),
        ...(extensions && { extensions }),
      }),
      () => ({ object: chosenObject(app) }),
    ),
  };
}

/** A browser doesn't tell where a file is, so that is copied. Resolves with whether it was added. */
async function addFile({ commands, notices }: App, file: File, placement: object): Promise<boolean> {
  const path = shell?.pathOf(file);
  if (path) return commands.run('media.add', { path, ...placement });
  const copied = notices.show('notice', t("Copying {0} to the show's media folder…", file.name));
  const query = new URLSearchParams({ name: file.name });
  for (const [name, value] of Object.entries(placement))
    if (value !== undefined) query.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  try {
    await callHost(`/api/media?${query}`, { method: 'POST', body: file });
    return true;
  } catch (error) {
    notices.show('refusal', messageOf(error));
    return false;
  } finally {
    copied();
  }
}

/** Adds a file, or one that the user picks, and hands it to a plugin's command. */
export async function addFileFor(
  app: App,
  file: Parameters<ViewContext['addFile']>[0],
  taker: { command: string; args: object },
): Promise<boolean> {
  if (file instanceof File) return addFile(app, file, taker);
  const path = await pickFile(app, {
    ...mediaRequest(app),
    title: file.title,
    extensions: [...file.extensions],
  });
  return path !== null && app.commands.run('media.add', { path, ...taker });
}

async function takeDropped(app: App, file: File, asSong: boolean, object?: Id): Promise<void> {
  const { commands, notices } = app;
  const path = shell?.pathOf(file);
  if (isZip(file.name)) return openZip(app, path || file);
  const isShow = file.name.toLowerCase().endsWith('.sequoia');
  const add = (): Promise<boolean> => addFile(app, file, { asSong, object });
  if (!isShow && (await importDropped(app, file, add))) return;
  if (path && isShow) await commands.run('show.open', { path });
  else if (isShow) notices.show('refusal', t("A browser doesn't tell where a dropped show is; use Open"));
  else await add();
}

/** Files may be dropped anywhere in the window. On the set list, music makes a song. */
export function listenToDrops(app: App): void {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    if (app.commands.showMode && event.dataTransfer) event.dataTransfer.dropEffect = 'none';
  });
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const asSong = event.target instanceof Element && event.target.closest('.set-list') !== null;
    const object = objectUnder(app, event) ?? chosenObject(app);
    for (const file of [...(event.dataTransfer?.files ?? [])])
      await revealingAdded(app, () => takeDropped(app, file, asSong, object));
  });
}
