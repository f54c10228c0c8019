import { frameAt, Refusal, type TimeRange } from '@sequoia/sdk';
import { type BurnInPart, messageOf, type RenderProgress, type RenderResult } from '@sequoia/sdk/internal';
import type { App } from '../../app';
import type { ViewCommand } from '../../commands/commands';
import { pickDestination } from '../../files/file-commands';
import { t, translate } from '../../language/t';
import { callHost } from '../../replica/api';
import { Cell } from '../../replica/signal';

export interface Settings {
  extension: string;
  size: string;
  /** From in to out, if they are set. */
  marked: boolean;
  burnIn: readonly BurnInPart[];
}

export type Rendering =
  | { kind: 'working'; path: string; progress: RenderProgress | null; cancel(): void }
  | { kind: 'written'; result: RenderResult }
  | { kind: 'failed'; text: string };

const PATH = '/api/render';
const ASK_EVERY_MS = 400;

export const settings = new Cell<Settings>({ extension: 'mp4', size: '1280x720', marked: true, burnIn: [] });
/** This window's render. It goes on while the sheet is closed, and its outcome stays until it has been seen. */
export const rendering = new Cell<Rendering | null>(null);

async function render({ workspace: { sheet }, notices }: App, request: { path: string }): Promise<void> {
  const job = new AbortController();
  const { signal } = job;
  const working = { kind: 'working', path: request.path, progress: null, cancel: () => job.abort() } as const;
  rendering.set(working);
  const asking = setInterval(async () => {
    const answer = await callHost<{ progress: RenderProgress | null }>(PATH, { signal }).catch(
      () => undefined,
    );
    if (answer?.progress && !signal.aborted) rendering.set({ ...working, progress: answer.progress });
  }, ASK_EVERY_MS);
  try {
    const result = await callHost<RenderResult>(PATH, {
      method: 'POST',
      body: JSON.stringify(request),
      signal,
    });
    rendering.set({ kind: 'written', result });
    if (sheet.value === 'render') return;
    if (result.notes.length === 0) rendering.set(null);
    const text =
      result.notes.length === 0
        ? t('Wrote {0}', result.path)
        : t('Wrote {0}. Render video… has notes on it', result.path);
    notices.show('notice', text);
  } catch (error) {
    rendering.set(signal.aborted ? null : { kind: 'failed', text: messageOf(error) });
    if (!signal.aborted && sheet.value !== 'render') notices.show('error', messageOf(error));
  } finally {
    clearInterval(asking);
    job.abort();
  }
}

/** Asks where the file should go, and renders the present song there. */
export async function startRender(app: App, chosen: Settings, range: TimeRange | undefined): Promise<void> {
  const { song } = app.engine.composer;
  const { extension, size, burnIn } = chosen;
  const picked = await pickDestination(app, {
    title: t('Render {0}', song.name),
    kind: translate(app.views.encoders.get(extension)?.title ?? extension),
    name: song.name,
    extension,
  });
  if (app.commands.showMode) return;
  app.workspace.sheet.set('render');
  if (!picked || rendering.value?.kind === 'working') return;
  const request = {
    ...picked,
    ...{ song: song.id, size, burnIn },
    from: range && `${frameAt(range.start, song.rate)}f`,
    to: range && `${frameAt(range.end - 1, song.rate) + 1}f`,
  };
  await render(app, request);
}

/** Shows the render that is under way, or the form for a new one. */
export function openRenderSheet({ replica, views, workspace }: App, extension?: string): void {
  if (!replica.state.value) throw new Refusal('No show is open');
  if (views.encoders.size === 0) throw new Refusal('No installed plugin renders video');
  if (extension) settings.set({ ...settings.value, extension });
  workspace.sheet.set('render');
}

export function renderCommands(app: App): Record<string, ViewCommand> {
  return { 'file.render': { title: 'Render video…', run: () => openRenderSheet(app) } };
}
