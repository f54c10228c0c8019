import { MathUtils } from 'three';
import { createStand, outOf, readStand, type Stand, within } from '../../posing/stand';
import { AHEAD, describeAhead, describeFoot, FEATURES, SPEEDS } from '../library/features';
import { FEET, FRAME, FRAME_RATE, LIFT, PLANTED, ROOT } from '../library/frame';
import type { Library } from '../library/library';
import { Inertia } from './inertia';

const { clamp, smoothstep } = MathUtils;

/** Frames from one search to the next. */
const INTERVAL = 5;
/** How much better another frame must match to be worth a transition. */
const LOYALTY = 0.12;
/** Seconds. */
const TRANSITION = 0.3;
/** The share of the root's error that a frame corrects, and the most, as a share of how far the frame itself moves. */
const [PULL, MOST_PULL] = [0.12, 0.25];
/** Metres. */
const CLEARANCE = 0.02;
/** Radians that the root may face away from the route. */
const MOST_ASKEW = 0.6;
/** Over the last frames, the root is drawn right onto the route. */
const CLOSING = 20;

/** What the matcher follows, in the library's units. */
export interface Goal {
  standAt(frame: number, into: Stand): Stand;
  lastFrame: number;
  /** The furthest that the root may be from it. */
  leash: number;
}

const [wanted, step] = [createStand(), createStand()];
const query = new Float32Array(FEATURES);

/** Plays a library frame by frame, and goes over to whichever frame best continues the pose and follows the goal. */
export class Matcher {
  /** The blended frame, as a clip has it. */
  readonly pose = new Float32Array(FRAME);
  readonly root = createStand();
  /** The library's frame that is playing. */
  playing = 0;
  private frame = -1;
  private readonly inertia = new Inertia(FRAME, TRANSITION);

  constructor(
    private readonly library: Library,
    private readonly goal: Goal,
  ) {
    goal.standAt(0, this.root);
  }

  /** `shown` is the last frame as it was placed, whose feet are what the next has to continue. */
  advance(shown: Float32Array | undefined): void {
    const { library, pose } = this;
    const { frames } = library;
    if (shown && this.frame % INTERVAL === 0) this.search(shown);
    if (++this.frame > 0) {
      this.move();
      this.playing = library.next[this.playing] as number;
      this.inertia.decay();
    }
    const { offsets } = this.inertia;
    const at = this.playing * FRAME;
    for (let n = 0; n < FRAME; n++) pose[n] = (frames[at + n] as number) + (offsets[n] as number);
    for (const foot of FEET) {
      pose[foot + PLANTED] = frames[at + foot + PLANTED] as number;
      // A foot that was lower before a transition would be scraped along the floor.
      pose[foot + LIFT] = Math.max(
        Math.min(CLEARANCE, frames[at + foot + LIFT] as number),
        pose[foot + LIFT] as number,
      );
    }
  }

  /** Takes the frame's own step, and then a bounded one towards the goal. */
  private move(): void {
    const { root, goal, frame } = this;
    readStand(this.pose, ROOT, step);
    const stride = Math.hypot(step.x, step.z);
    const turn = Math.abs(step.yaw);
    outOf(root, step);
    goal.standAt(frame, wanted);
    const slack = smoothstep(goal.lastFrame - frame, 0, CLOSING);
    const error = Math.hypot(step.x - wanted.x, step.z - wanted.z);
    const pulled = error - Math.min(error * PULL, MOST_PULL * stride + 0.001);
    const kept = error > 0 ? Math.min(pulled, goal.leash * slack) / error : 0;
    root.x = wanted.x + (step.x - wanted.x) * kept;
    root.z = wanted.z + (step.z - wanted.z) * kept;
    const askew = step.yaw - wanted.yaw;
    const most = MOST_PULL * (turn + 2 * stride) + 0.004;
    root.yaw =
      wanted.yaw + clamp(askew - clamp(askew * PULL, -most, most), -MOST_ASKEW * slack, MOST_ASKEW * slack);
  }

  private search(shown: Float32Array): void {
    const { library, playing } = this;
    const { frames, features, scales, next } = library;
    for (let n = 0; n < AHEAD.length; n++)
      describeAhead(
        query,
        0,
        n,
        within(this.root, this.goal.standAt(this.frame + (AHEAD[n] as number), wanted)),
      );
    for (const [side, foot] of FEET.entries())
      describeFoot(
        query,
        0,
        side,
        within(this.root, readStand(shown, foot, step)),
        shown[foot + LIFT] as number,
      );
    for (let n = 0; n < FEATURES; n++)
      query[n] =
        n < SPEEDS
          ? (query[n] as number) * (scales[n] as number)
          : (features[playing * FEATURES + n] as number);
    const better = library.search(query, library.cost(playing, query) * 0.9 - LOYALTY);
    if (better === undefined) return;

    const { offsets, speeds } = this.inertia;
    const [from, fromNext] = [playing * FRAME, (next[playing] as number) * FRAME];
    const [to, toNext] = [better * FRAME, (next[better] as number) * FRAME];
    for (let n = 0; n < FRAME; n++) {
      const jump = (frames[from + n] as number) - (frames[to + n] as number);
      const nextJump = (frames[fromNext + n] as number) - (frames[toNext + n] as number);
      offsets[n] = (offsets[n] as number) + jump;
      speeds[n] = (speeds[n] as number) + (nextJump - jump) * FRAME_RATE;
    }
    this.playing = better;
  }
}
