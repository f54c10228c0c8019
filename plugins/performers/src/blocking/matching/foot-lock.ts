import { MathUtils } from 'three';
import { createStand, readStand, within, writeStand } from '../../posing/stand';
import { LIFT, PITCH, PLANTED, ROOT } from '../library/frame';
import { Inertia } from './inertia';

const { clamp, smoothstep } = MathUtils;

/** A foot that a transition has left higher than this isn't down yet. */
const TOUCHING = 0.015;
/** The furthest that a foot is held from where the motion has it, in metres and radians. Beyond, it is dragged. */
const [MOST_STRETCH, MOST_TWIST] = [0.28, 0.8];
/** Someone who stands moves a foot that is further out than this, in a small step of so many frames. */
const [UNEASY_STRETCH, UNEASY_TWIST, SHUFFLE] = [0.08, 0.3, 9];

/** Radians that a heel comes up for each metre that its foot is held back, which spares the hips from sinking. */
const HEEL_UP = 4;

const [moved, root] = [createStand(), createStand()];

/** Keeps one foot's print where it landed for as long as it bears weight, and lets it catch up in the air. */
export class FootLock {
  planted = false;
  private readonly print = createStand();
  /** The print from where the motion has it. */
  private readonly inertia = new Inertia(3, 0.28);
  /** Frames left of a small step. */
  private shuffling = 0;

  constructor(private readonly foot: number) {}

  /** Changes a placed frame. `mayShuffle` says that the other foot is down, and that neither is about to move. */
  apply(frame: Float32Array, mayShuffle: boolean): void {
    const { foot, print, inertia } = this;
    const { offsets, speeds } = inertia;
    readStand(frame, foot, moved);
    const lift = frame[foot + LIFT] as number;
    const down = frame[foot + PLANTED] === 1 && (this.planted || lift < TOUCHING);
    if (this.planted) {
      const stretch = Math.hypot(print.x - moved.x, print.z - moved.z);
      const twist = print.yaw - moved.yaw;
      const held = Math.min(1, MOST_STRETCH / stretch);
      offsets[0] = (print.x - moved.x) * held;
      offsets[1] = (print.z - moved.z) * held;
      offsets[2] = clamp(twist, -MOST_TWIST, MOST_TWIST);
      speeds.fill(0);
      if (down && mayShuffle && (stretch > UNEASY_STRETCH || Math.abs(twist) > UNEASY_TWIST))
        this.shuffling = SHUFFLE;
    } else inertia.decay();

    const free = this.shuffling > 0 || !down;
    const arc = this.shuffling > 0 ? 0.035 * Math.sin((Math.PI * this.shuffling--) / (SHUFFLE + 1)) : 0;
    print.x = moved.x + (offsets[0] as number);
    print.z = moved.z + (offsets[1] as number);
    print.yaw = moved.yaw + (offsets[2] as number);
    this.planted = !free;
    writeStand(frame, foot, print);
    frame[foot + LIFT] = free ? Math.max(lift, arc) : 0;
    frame[foot + PLANTED] = Number(!free);

    readStand(frame, ROOT, root);
    const wanted = within(root, moved).z;
    const held = within(root, readStand(frame, foot, moved)).z;
    const pitch = frame[foot + PITCH] as number;
    frame[foot + PITCH] = Math.max(
      pitch,
      Math.min(1, pitch + HEEL_UP * (wanted - held) * smoothstep(-held, 0.1, 0.35)),
    );
  }
}
