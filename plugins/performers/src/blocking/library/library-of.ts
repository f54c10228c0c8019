import type { Id, World } from '@sequoia/sdk';
import { clipStart } from '../../animation/clip-start';
import { calibrate } from '../../files/calibrate';
import { type ModelFile, modelFile } from '../../files/model-file';
import { framesOf, walkingParts } from './added-clip';
import { defaultClips } from './default-clips';
import { type Clip, FRAME, FRAME_RATE, mirrored, ROOT } from './frame';
import { Library } from './library';

/** Seconds of a performer's own clips, before mirroring. It bounds the cost of a search. */
export const MOST_ADDED = 120;
/** Metres. A clip that walks in place would pass for one of standing. */
const LEAST_TRAVEL = 0.5;

let standard: Library | undefined;

export function defaultLibrary(): Library {
  standard ??= new Library(defaultClips());
  return standard;
}

function travelOf(frames: Float32Array): number {
  let forward = 0;
  for (let at = ROOT + 1; at < frames.length; at += FRAME) forward += frames[at] as number;
  return forward;
}

/** What a file adds to a library. It has a `fault` if it is no humanoid. */
interface Offer {
  clips: Clip[];
  seconds: number;
  fault?: string;
}

const offers = new WeakMap<ModelFile, Offer>();

function findOffer(file: ModelFile): Offer {
  const calibration = calibrate(file, {});
  if (typeof calibration === 'string') return { clips: [], seconds: 0, fault: calibration };
  const offer: Offer = { clips: [], seconds: 0 };
  for (const clip of file.clips) {
    const seconds = clip.seconds - clipStart(clip);
    if (seconds < 0.5) continue;
    if (offer.seconds + seconds > MOST_ADDED) return { clips: [], seconds: Infinity };
    const frames = framesOf(file, calibration, clip, Math.floor(seconds * FRAME_RATE) + 1);
    const parts = walkingParts(frames).filter((part) => travelOf(part) >= LEAST_TRAVEL);
    if (parts.length === 0) continue;
    offer.clips.push(...parts.map((part) => ({ name: clip.name, frames: part, loops: false })));
    offer.seconds += seconds;
  }
  return offer;
}

/** A performer's library, and the first of their files that was left out of it. */
export interface Stock {
  library: Library;
  left?: { file: Id; why: 'long' | 'still' | { fault: string } };
}

function stockUp(ids: readonly Id[], files: readonly (ModelFile | undefined)[]): Stock {
  const added: Clip[] = [];
  let left: Stock['left'];
  let total = 0;
  for (const [i, id] of ids.entries()) {
    const file = files[i];
    if (!file || ids.indexOf(id) < i) continue;
    const offer = offers.get(file) ?? findOffer(file);
    offers.set(file, offer);
    if (offer.fault !== undefined) left ??= { file: id, why: { fault: offer.fault } };
    else if (total + offer.seconds > MOST_ADDED) left ??= { file: id, why: 'long' };
    else if (offer.clips.length === 0) left ??= { file: id, why: 'still' };
    else {
      total += offer.seconds;
      added.push(...offer.clips, ...offer.clips.map(mirrored));
    }
  }
  return {
    library: added.length > 0 ? new Library(defaultLibrary().builtIn, added) : defaultLibrary(),
    left,
  };
}

const stocks = new WeakMap<readonly Id[], { files: (ModelFile | undefined)[]; stock: Stock }>();

/** The built-in clips, and those of the files that have been read so far. */
export function stockOf(ids: readonly Id[], world: World): Stock {
  const known = stocks.get(ids);
  if (known && ids.every((id, i) => world.read(id, modelFile) === known.files[i])) return known.stock;
  const files = ids.map((id) => world.read(id, modelFile));
  const stock = stockUp(ids, files);
  stocks.set(ids, { files, stock });
  return stock;
}
