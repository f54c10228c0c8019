import { type Ticks, ticks, type World } from '@sequoia/sdk';
import type { Quaternion } from 'three';
import { of } from '../humanoid/human-pose';
import { type Simulation, STEP } from './simulation';
import { copyStance, createStance, mixStances, type Stance, sameStance } from './stance';

/** Radians in a step, below which nothing is seen to move. */
const STILL = 1e-4;
/** Links that nothing damps would have the stage drawn for ever. */
const LONGEST_SWING = 180 * STEP;

export type Moment = Pick<World, 'time' | 'clock' | 'pass'> & {
  show: object;
  /** The performer is moved from outside, so the song's time says nothing of their pose. */
  live: boolean;
};

/** Takes a simulation along a grid of time, so that what it shows doesn't depend on when frames are drawn. */
export class Stepper {
  /** Each link's turn from its rest at the last moment, which lies between two steps. */
  readonly turns: readonly Quaternion[];
  private readonly turnsBefore: readonly Quaternion[];
  /** The places on the grid of the last two steps. In reverse the later step has the lower place. */
  private before = 0;
  private cursor = 0;
  private last: Moment | undefined;
  private stirredAt = 0;
  private readonly stood: Stance;
  private readonly between: Stance;

  /** No frame takes more than `preRoll` steps. */
  constructor(
    private readonly simulation: Simulation,
    private readonly preRoll: number,
  ) {
    this.stood = createStance(simulation.anchorCount);
    this.between = createStance(simulation.anchorCount);
    this.turns = simulation.turns.map((turn) => turn.clone());
    this.turnsBefore = simulation.turns.map((turn) => turn.clone());
  }

  /** `now` is the stance of this moment. Returns whether the links would move on although the show stood still. */
  advance(moment: Moment, now: Stance, stanceAt: (time: Ticks) => Stance): boolean {
    const { last, simulation } = this;
    const moved = !sameStance(now, this.stood);
    if (moved) this.stirredAt = moment.clock;
    const place = (moment.live ? moment.clock : moment.time) / STEP;
    if (moment.live) this.follow(place, now, last?.live ? last.clock / STEP : undefined);
    else {
      const onGrid = (step: number): Stance => stanceAt(ticks(Math.max(0, step * STEP)));
      // An edit during play, such as a recorded cut, is no reason for hair to jump.
      const edited = last?.time === moment.time && (moved || last.show !== moment.show);
      const broken = !last || last.live || last.pass !== moment.pass || edited;
      if (broken || Math.abs(place - this.cursor) > this.preRoll) {
        this.cursor = this.before = Math.ceil(place) - this.preRoll;
        simulation.reset(onGrid(this.cursor));
      }
      this.stepTo(place, onGrid);
    }
    this.last = moment;
    copyStance(this.stood, now);
    const share = this.cursor === this.before ? 1 : (place - this.before) / (this.cursor - this.before);
    let fastest = 0;
    for (const [link, turn] of this.turns.entries()) {
      const [from, to] = [of(this.turnsBefore, link), of(simulation.turns, link)];
      if (share === 1) turn.copy(to);
      else turn.slerpQuaternions(from, to, share);
      if (moment.live) fastest = Math.max(fastest, from.angleTo(to));
    }
    return (
      moment.live && (moved || fastest > STILL) && Math.abs(moment.clock - this.stirredAt) < LONGEST_SWING
    );
  }

  /** A live pose is known only at frames, so the steps between two take it from both. */
  private follow(place: number, now: Stance, since: number | undefined): void {
    if (since === undefined || Math.abs(place - this.cursor) > this.preRoll) {
      this.cursor = this.before = Math.ceil(place) - this.preRoll;
      this.simulation.reset(now);
      this.stepTo(place, () => now);
    } else {
      this.stepTo(place, (step) =>
        mixStances(this.between, this.stood, now, Math.min(1, Math.abs((step - since) / (place - since)))),
      );
    }
  }

  private stepTo(place: number, stanceAt: (step: number) => Stance): void {
    const { simulation } = this;
    while ((place - this.before) * (place - this.cursor) > 0) {
      for (const [link, turn] of this.turnsBefore.entries()) turn.copy(of(simulation.turns, link));
      this.before = this.cursor;
      this.cursor += Math.sign(place - this.cursor);
      simulation.step(stanceAt(this.cursor));
    }
  }
}
