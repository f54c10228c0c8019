import { MathUtils } from 'three';
import { createStand } from '../../posing/stand';
import { standAt, type Trajectory } from './route';

const [here, there] = [createStand(), createStand()];

/** Metres a second. */
export function speedAt(trajectory: Trajectory, time: number): number {
  standAt(trajectory, time - 0.1, here);
  standAt(trajectory, time + 0.1, there);
  return Math.hypot(there.x - here.x, there.z - here.z) / 0.2;
}

/** Radians a second, to the left. */
export function turningAt(trajectory: Trajectory, time: number): number {
  return (standAt(trajectory, time + 0.1, there).yaw - standAt(trajectory, time - 0.1, here).yaw) / 0.2;
}

/** The instant at which some measure of a trajectory is greatest. */
interface Peak {
  value: number;
  seconds: number;
  speed: number;
  /** Of turning, a second. */
  degrees: number;
}

/** The most that a trajectory asks for: in speed, in rate of turn, and in acceleration across it. */
export function demandsOf(trajectory: Trajectory): Record<'speed' | 'turning' | 'swerve', Peak> {
  const none: Peak = { value: 0, seconds: 0, speed: 0, degrees: 0 };
  const peaks = { speed: none, turning: none, swerve: none };
  for (let seconds = 0; seconds <= trajectory.seconds; seconds += 0.05) {
    const speed = speedAt(trajectory, seconds);
    const turning = Math.abs(turningAt(trajectory, seconds));
    const higher = (peak: Peak, value: number): Peak =>
      value > peak.value ? { value, seconds, speed, degrees: MathUtils.radToDeg(turning) } : peak;
    peaks.speed = higher(peaks.speed, speed);
    peaks.turning = higher(peaks.turning, turning);
    peaks.swerve = higher(peaks.swerve, speed * turning);
  }
  return peaks;
}
