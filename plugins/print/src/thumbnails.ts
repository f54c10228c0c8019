import type { ExportContext } from '@sequoia/sdk';
import { html, type Markup } from './markup';
import { FRAME, planner } from './plan';
import type { Shot } from './shots';

/** About 250 dots to the inch on paper. */
const WIDTH = 320;
/** Few enough bytes to be the arguments of one call. */
const CHUNK = 8192;

export interface Thumbnails {
  /** Holds each picture once. They are not backgrounds, which browsers leave out when printing. */
  store: Markup;
  of(shot: Shot): Markup | undefined;
}

function stillOf(jpeg: Uint8Array): Markup {
  let bytes = '';
  for (let at = 0; at < jpeg.length; at += CHUNK)
    bytes += Reflect.apply(String.fromCharCode, null, jpeg.subarray(at, at + CHUNK));
  return html`<image width="${FRAME.width}" height="${FRAME.height}" href="data:image/jpeg;base64,${btoa(bytes)}"/>`;
}

/** A still of program for each shot, or a plan where none could be drawn. */
export async function drawThumbnails(context: ExportContext, shots: readonly Shot[]): Promise<Thumbnails> {
  // What a capture device will show is not known beforehand.
  const drawable = shots.filter(({ view }) => view && view.source?.kind !== 'capture');
  const moments = drawable.map(({ moment }) => moment);
  const stills = await context.stills(moments, { width: WIDTH });
  const stillsByShot = new Map(drawable.map((shot, i) => [shot, stills[i]]));
  const plan = planner(context.world);
  const idsBySource = new Map<string, string>();
  const ids = new Map<Shot, string>();
  const stored: Markup[] = [];
  for (const shot of shots) {
    const still = stillsByShot.get(shot);
    const picture = still ? stillOf(still) : shot.view && plan(shot.view.camera, shot.moment);
    if (!picture) continue;
    const id = idsBySource.get(picture.source) ?? `p${stored.length}`;
    if (!idsBySource.has(picture.source)) stored.push(html`<g id="${id}">${picture}</g>${'\n'}`);
    idsBySource.set(picture.source, id);
    ids.set(shot, id);
  }
  return {
    store: html`<svg class="store" aria-hidden="true"><defs>${stored}</defs></svg>`,
    of: (shot) =>
      ids.has(shot)
        ? html`<svg viewBox="0 0 ${FRAME.width} ${FRAME.height}"><use href="#${ids.get(shot)}"/></svg>`
        : undefined,
  };
}
