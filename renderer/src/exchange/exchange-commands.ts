import { Refusal } from '@sequoia/sdk';
import { type ExportResult, type Format, formatsOf, messageOf } from '@sequoia/sdk/internal';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { pickDestination, pickFile } from '../files/file-commands';
import { language } from '../language/language';
import { t, translate } from '../language/t';
import { isZip, openZip } from '../packing/open-zip';
import { packShow } from '../packing/pack-show';
import { openRenderSheet } from '../render/sheet/rendering';
import { followNews } from '../replica/follow-news';
import { fileName, type Offered, openDialogue } from './dialogue';
import { importFile } from './importing';

async function exportAs(app: App, { extension, plugin, handler }: Format<'exporters'>): Promise<void> {
  const { song } = app.engine.composer;
  const title = t('Export {0}', song.name);
  const kind = translate(handler.title);
  const chosen = await pickDestination(app, { title, kind, name: song.name, extension });
  if (!chosen) return;
  const { path, overwrite } = chosen;
  const { signal, show, close } = openDialogue(app, {
    kind: 'working',
    title,
    text: t('Writing {0}…', fileName(path)),
  });
  try {
    const body = JSON.stringify({ path, overwrite, song: song.id, language, plugin });
    const written = await followNews<ExportResult>('/api/exports', { body, signal }, (done) =>
      show({ kind: 'working', title, text: t('Drawing the pictures…'), done }),
    );
    if (written.notes.length + written.more.length > 0) return show({ kind: 'written', title, ...written });
    close();
    app.notices.show('notice', t('Wrote {0}', written.path));
  } catch (error) {
    show({ kind: 'failed', title, text: messageOf(error) });
  }
}

export function exchangeCommands(app: App): Record<string, ViewCommand> {
  const { engine, replica } = app;
  const needShow = (): void => {
    if (!replica.state.value) throw new Refusal('No show is open');
  };
  return {
    'file.import': {
      title: 'Import…',
      keys: [{ key: 'Ctrl+Alt+I', when: 'editing' }],
      async run() {
        needShow();
        const importers = formatsOf(engine.composer.registry, 'importers');
        const extensions = [...new Set(importers.map(({ extension }) => extension)), 'zip'];
        const path = await pickFile(app, {
          mode: 'open',
          title: t('Import'),
          kind: t('files to import'),
          extensions,
        });
        if (path) void (isZip(path) ? openZip(app, path) : importFile(app, path));
      },
    },
    'file.export': {
      title: 'Export…',
      keys: [{ key: 'Ctrl+Alt+E', when: 'editing' }],
      run() {
        needShow();
        const offer = (title: string, extension: string, begin: () => unknown): Offered => ({
          title,
          extension,
          choose() {
            close();
            void begin();
          },
        });
        const exporters = formatsOf(engine.composer.registry, 'exporters');
        const formats = [
          ...exporters
            .map((one) => offer(one.handler.title, one.extension, () => exportAs(app, one)))
            .sort((a, b) => translate(a.title).localeCompare(translate(b.title))),
          ...[...app.views.encoders.values()].map(({ title, extension }) =>
            offer(title, extension, () => openRenderSheet(app, extension)),
          ),
          offer('The whole show with its media', 'zip', () => packShow(app)),
        ];
        const { close } = openDialogue(app, {
          kind: 'formats',
          title: t('Export {0}', engine.composer.song.name),
          formats,
        });
      },
    },
  };
}
