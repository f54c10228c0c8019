import type { Edit } from './edit-list';
import { countOf, type Label } from './label';

/** A way to count timecode. 23.976 and 24 share one, so no list tells them apart. */
export interface Counting {
  fps: number;
  drop: boolean;
}

/** Whether something in the list comes out right if its record times are counted so. */
export type Witness = (counting: Counting) => boolean;

/** Chance alone may leave high frame numbers unused this often. */
const UNLIKELY = 0.001;
/** With this many different frame numbers, cuts are not keeping to a beat. */
const SCATTERED = 20;

const span = (from: Label, to: Label, { fps, drop }: Counting): number =>
  countOf(to, fps, drop) - countOf(from, fps, drop);

/** How much longer the source is than the record needs, or NaN if the source can't be at this rate. */
export function excessOf(edit: Edit, counting: Counting): number {
  const { sourceIn, sourceOut, speed = counting.fps } = edit;
  if (Math.max(sourceIn.frame, sourceOut.frame) >= counting.fps) return Number.NaN;
  const drop = sourceIn.drop || (edit.sourceDrop ?? counting.drop);
  const needed = (span(edit.recordIn, edit.recordOut, counting) * Math.abs(speed)) / counting.fps;
  return Math.abs(span(sourceIn, sourceOut, { ...counting, drop })) - needed;
}

const hasSource = ({ sourceIn, sourceOut }: Edit): boolean => sourceIn.text !== sourceOut.text;

/** Source and record are equally long; and Avid gives a dissolve an event of just its length. */
export function lengthWitnesses(edits: readonly Edit[]): Witness[] {
  return edits.flatMap((edit, i) => {
    const witnesses: Witness[] = [];
    if (edit.speed === undefined && hasSource(edit)) witnesses.push((one) => excessOf(edit, one) === 0);
    const next = edits[i + 1];
    const resumed = next?.reel === edit.reel && next.sourceIn.text === edit.sourceOut.text;
    if (edit.duration > 0 && resumed && hasSource(next))
      witnesses.push((one) => span(edit.recordIn, edit.recordOut, one) === edit.duration);
    return witnesses;
  });
}

/** The source's length is the record's at the M2 line's speed, as nearly as rounding allows. */
export function speedWitnesses(edits: readonly Edit[]): Witness[] {
  return edits
    .filter((edit) => edit.speed && hasSource(edit))
    .map((edit) => (one) => {
      const rounding = 1 + span(edit.recordIn, edit.recordOut, one) / 500;
      // Some programs write the record's length for the source, whatever the speed.
      return Math.abs(excessOf(edit, one)) <= rounding || excessOf({ ...edit, speed: one.fps }, one) === 0;
    });
}

/**
 * Drops each candidate that another clearly beats. Real lists have events that are a frame out, so a witness is
 * only a vote; and among many that fit nothing, a few that fit something are chance.
 */
export function bestSupported<T>(candidates: readonly T[], verdictsOn: (candidate: T) => boolean[]): T[] {
  const verdicts = candidates.map(verdictsOn);
  const unexplained = verdicts[0]?.filter((_, i) => verdicts.every((one) => !one[i])).length ?? 0;
  const only = (a: boolean[], b: boolean[]): number => a.filter((fits, i) => fits && !b[i]).length;
  const beats = (a: boolean[], b: boolean[]): boolean =>
    only(a, b) > 2 * only(b, a) && 4 * only(a, b) >= unexplained;
  return candidates.filter((_, i) => !verdicts.some((other) => beats(other, verdicts[i] ?? [])));
}

/** Drops the rates at which so many timecodes would surely have had a higher frame number. `rates` rise. */
export function likelyFromFrames(rates: readonly number[], labels: readonly Label[]): number[] {
  const [lowest = 0] = rates;
  const different = new Set(labels.map(({ frame }) => frame)).size;
  const times = new Set(labels.flatMap(({ text, frame }) => (frame > 0 ? text : []))).size;
  return rates.filter((fps) => {
    let chance = different >= SCATTERED ? (lowest / fps) ** Math.max(0, times - different) : 1;
    for (let i = 0; i < different; i++) chance *= (lowest - i) / (fps - i);
    return chance > UNLIKELY;
  });
}
