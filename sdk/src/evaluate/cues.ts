import { sectionIndex } from '../model/section-index';
import type { Id, Track } from '../model/show';
import type { Ticks } from '../time/ticks';
import { EvalType } from './eval-template';
import { type CueTrack, type OneShot, OneShotLedger } from './one-shots';
import type { TrackRunner } from './track-runner';

function cueTrack(runner: TrackRunner): CueTrack {
  return {
    track: runner.track,
    index: runner.index,
    get audible(): boolean {
      return runner.canEvaluate();
    },
  };
}

/** A song's tracks of one-shots, and what each kind of step means for them. Without a listener, none fires. */
export class Cues {
  readonly ledger: OneShotLedger;
  private tracks: CueTrack[] = [];

  constructor(private readonly listener?: (oneShot: OneShot) => void) {
    this.ledger = new OneShotLedger((oneShot) => listener?.(oneShot));
  }

  /** `nested` are the cue tracks of nested songs, laid out in this one's time. */
  setTracks(own: readonly TrackRunner[], nested: readonly Track[]): void {
    this.tracks = [
      ...own.filter((runner) => runner.type?.oneShot).map(cueTrack),
      ...nested.map((track) => ({ track, index: sectionIndex(track), audible: !track.muted })),
    ];
  }

  isAudible(id: Id): boolean {
    return this.tracks.some(({ track, audible }) => track.id === id && audible);
  }

  step(pass: number, from: Ticks, to: Ticks, type: EvalType, samePass: boolean): void {
    const { ledger, tracks } = this;
    if (!this.listener || !ledger.admit(pass)) return;
    if (type === EvalType.Play && to > from) ledger.advance(tracks, from, to);
    else if (samePass) ledger.advance(tracks, to, to - 1);
    else if (type !== EvalType.Play || to < from) ledger.beginPass(to);
  }

  fireAt(pass: number, time: Ticks): void {
    if (this.listener && this.ledger.admit(pass)) this.ledger.advance(this.tracks, time, time);
  }
}
