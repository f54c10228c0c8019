import { toSeconds } from '@sequoia/sdk';
import { createRafDriver, getProject, type ISequence } from '@theatre/core';
import { type Engine, keyOf, type Ramp, type Work } from './work';

/** Bézier handles that make a straight line. */
const LINEAR = [2 / 3, 2 / 3, 1 / 3, 1 / 3];
let projects = 0;

function keyframesOf({ start, end, from, to }: Ramp, i: number): object[] {
  return [
    { id: `from${i}`, position: toSeconds(start), value: from, connectedRight: true, handles: LINEAR },
    { id: `to${i}`, position: toSeconds(end - 1), value: to, connectedRight: false, handles: LINEAR },
  ];
}

/** One sheet with an object for each track, heard through `onValuesChange` and ticked by a driver of its own. */
export class Theatre implements Engine {
  readonly name = 'Theatre.js';
  private readonly driver = createRafDriver();
  private readonly keyframes: object[][];
  private readonly values: Float64Array;
  private sequence: ISequence;
  private listeners: (() => void)[] = [];

  constructor(private readonly work: Work) {
    this.keyframes = work.rows.map((row) => row.flatMap(keyframesOf));
    this.values = new Float64Array(work.rows.length);
    this.sequence = this.load(0);
  }

  step(to: number): void {
    this.sequence.position = toSeconds(to);
    this.driver.tick(performance.now());
  }

  seek(to: number): void {
    this.step(to);
  }

  value(track: number): number | undefined {
    return this.values[track];
  }

  /**
   * The core has no call that edits, and no undo: those are in the studio. So the changed state, which shares
   * the keyframes of the other tracks, is loaded as a new project.
   */
  replace(track: number, i: number, ramp: Ramp, time: number): void {
    this.keyframes[track] = this.keyframes[track]?.toSpliced(2 * i, 2, ...keyframesOf(ramp, i)) ?? [];
    for (const stop of this.listeners) stop();
    this.sequence = this.load(time);
    this.driver.tick(performance.now());
  }

  private load(time: number): ISequence {
    const tracks = this.keyframes.map((keyframes, i) => [
      `object${i}`,
      {
        trackIdByPropPath: { [JSON.stringify([keyOf(i)])]: 'ramps' },
        trackData: { ramps: { type: 'BasicKeyframedTrack', keyframes } },
      },
    ]);
    const sequence = {
      type: 'PositionalSequence',
      length: toSeconds(this.work.length),
      subUnitsPerUnit: 60,
      tracksByObject: Object.fromEntries(tracks),
    };
    const state = {
      sheetsById: { Song: { staticOverrides: { byObject: {} }, sequence } },
      definitionVersion: '0.4.0',
      revisionHistory: [],
    };
    const sheet = getProject(`Bench ${projects++}`, { state }).sheet('Song');
    sheet.sequence.position = toSeconds(time);
    this.listeners = this.keyframes.map((_, i) => {
      const key = keyOf(i);
      return sheet.object(`object${i}`, { [key]: 0 }).onValuesChange((values) => {
        this.values[i] = values[key] as number;
      }, this.driver);
    });
    return sheet.sequence;
  }
}
