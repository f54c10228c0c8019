import type { Ticks } from '../time/ticks';
import type { EvalType } from './eval-template';
import type { ObjectRunner } from './object-runner';
import { Resetter } from './resetter';
import type { TrackRunner } from './track-runner';
import { writeTracks } from './write-tracks';

/** Resets some objects and has their tracks write, from flat lists. Make another when the tracks or objects change. */
export class Writer {
  private readonly resetter: Resetter;
  private readonly tracks: TrackRunner[] = [];
  /** For each track: its object, and the place of the next object's first. */
  private readonly owners: { object: ObjectRunner; end: number }[] = [];

  constructor(objects: readonly ObjectRunner[]) {
    this.resetter = new Resetter(objects);
    for (const object of objects) {
      const owner = { object, end: this.tracks.push(...object.beneath, ...object.tracks) };
      while (this.owners.length < owner.end) this.owners.push(owner);
    }
  }

  /** Every object is at rest before any is written, so that what a template reads of another has no history. */
  write(from: Ticks, to: Ticks, type: EvalType): void {
    const { tracks } = this;
    this.resetter.reset();
    let failed = writeTracks(tracks, 0, from, to, type);
    while (failed >= 0) {
      const { object, end } = this.owners[failed] as (typeof this.owners)[number];
      object.write(from, to, type);
      failed = writeTracks(tracks, end, from, to, type);
    }
  }
}
