import type { TextHandles } from '@sequoia/plugin-text';
import { type ExportContext, frameAt, type World } from '@sequoia/sdk';
import { type Content, html, type Markup } from './markup';
import { type Camera, readShots, type Shot } from './shots';
import { styleSheet } from './style-sheet';
import { Tables } from './tables';
import { drawThumbnails } from './thumbnails';
import { Words } from './words';

function facts(pairs: readonly [name: string, value: Content][]): Markup {
  return html`<dl>${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

const takeName = (world: World): string => world.gallery()?.object.take?.name ?? '';

function wholeList(world: World, words: Words, tables: Tables, shots: Shot[], cameras: Camera[]): Markup {
  const { song, show } = world;
  const { t } = words;
  return html`
    <section id="list">
      <h1>${song.name}</h1>
      ${facts([
        [t('Show'), show.name],
        [t('Take'), takeName(world)],
        [t('Shots'), shots.length],
        [t('Length'), words.length(frameAt(song.length, song.rate))],
        [t('Rate'), words.rate()],
        [t('Tempo'), words.tempo()],
      ])}
      <ul>${cameras.map((camera) => html`<li>${tables.camera(camera)}<small>×${camera.shots.length}</small></li>`)}</ul>
      ${tables.whole(shots)}
    </section>`;
}

function card(world: World, words: Words, tables: Tables, camera: Camera): Markup {
  const { t } = words;
  const onAir = camera.shots.reduce((sum, { cut }) => sum + cut.out - cut.in, 0);
  return html`
    <section class="card" id="card${camera.index}">
      <h2>${tables.camera(camera)}</h2>
      ${facts([
        [t('Song'), world.song.name],
        [t('Show'), world.show.name],
        [t('Take'), takeName(world)],
        [t('Shots'), camera.shots.length],
        [t('On air'), words.length(onAir)],
      ])}
      ${tables.card(camera)}
    </section>`;
}

/** The style sheet acts on these, so the page needs no script. They are siblings of `main` for that. */
function choices({ t }: Words, tables: Tables, cameras: readonly Camera[]): Markup {
  const choice = (id: string, name: Content): Markup =>
    html`<input type="radio" name="part" id="only-${id}"${id === 'all' && ' checked'}><label for="only-${id}">${name}</label>`;
  return html`
    <p class="prompt">${t('Choose what to print, then press Ctrl+P (⌘P on a Mac).')}</p>
    ${choice('all', t('Everything'))}
    ${choice('list', t('Whole list'))}
    ${choice('cards', t('All camera cards'))}
    ${cameras.map((camera) => choice(`card${camera.index}`, tables.camera(camera)))}
    <input type="checkbox" id="pictures" checked><label for="pictures">${t('Pictures')}</label>`;
}

/** One file that loads nothing and runs nothing. */
export async function writePage(context: ExportContext, text: TextHandles): Promise<string> {
  const { world } = context;
  const { shots, cameras } = readShots(context, text);
  const words = new Words(world.song, context.language);
  const thumbnails = await drawThumbnails(context, shots);
  const banked = cameras.some(({ bank }) => (bank ?? 1) > 1);
  const tables = new Tables(world.song, words, thumbnails, banked);
  return html`
    <!doctype html>
    <html lang="${words.language}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
        <meta name="viewport" content="width=760">
        <title>${words.t('Shot list of {0}', world.song.name)}</title>
        ${styleSheet(cameras)}
      </head>
      <body>
        ${choices(words, tables, cameras)}
        <main>
          ${wholeList(world, words, tables, shots, cameras)}
          ${cameras.map((camera) => card(world, words, tables, camera))}
        </main>
        ${thumbnails.store}
      </body>
    </html>${'\n'}`.source;
}
