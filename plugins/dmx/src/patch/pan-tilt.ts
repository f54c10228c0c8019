import type { Vec3 } from '@sequoia/sdk';
import { MathUtils, Vector3 } from 'three';
import type { Fixture } from '../model';

/** Degrees from the middle of each range, before any inversion. At 0, 0 the beam is along the pan axis. */
export interface PanTilt {
  pan: number;
  tilt: number;
}

export const CENTRED: PanTilt = { pan: 0, tilt: 0 };

/** Degrees. This near its axis a head hardly moves the beam by panning, and noise would spin it. */
const ON_AXIS = 0.25;
/** Degrees of travel that a degree of missing the aim is worth. */
const MISS_COST = 1000;

/** A direction on the stage, along the fixture's pan axis, to its front, and to where rising pan takes the front. */
function fromBase({ mounting, facing }: Fixture, direction: Vec3): [number, number, number] {
  const faced = new Vector3().setFromCylindricalCoords(1, MathUtils.degToRad(facing), 0);
  const upright = new Vector3(0, mounting === 'standing' ? 1 : -1, 0);
  const [axis, front] = mounting === 'sideways' ? [faced, upright] : [upright, faced];
  const beam = new Vector3(...direction);
  return [beam.dot(axis), beam.dot(front), beam.dot(axis.clone().cross(front))];
}

const degrees = (y: number, x: number): number => MathUtils.radToDeg(Math.atan2(y, x));

/** Each half turn of pan gives the same beam again, with the tilt on the other side. */
function waysToPoint(fixture: Fixture, direction: Vec3, from: PanTilt): PanTilt[] {
  const [along, ahead, aside] = fromBase(fixture, direction);
  if (!fixture.layout.includes('pan')) return [{ pan: 0, tilt: degrees(ahead, along) }];
  const [pan, tilt] = [degrees(aside, ahead), degrees(Math.hypot(ahead, aside), along)];
  if (tilt < ON_AXIS) return [{ pan: from.pan, tilt: tilt * Math.cos(MathUtils.degToRad(pan - from.pan)) }];
  if (!fixture.layout.includes('tilt')) return [0, -360, 360].map((turn) => ({ pan: pan + turn, tilt: 0 }));
  return [0, -1, 1, -2, 2].map((halves) => ({ pan: pan + halves * 180, tilt: halves % 2 ? -tilt : tilt }));
}

/** The shortest move that points a head along a direction, or as near to it as its ranges allow. */
export function nearestPanTilt(fixture: Fixture, direction: Vec3, from: PanTilt): PanTilt {
  const within = (angle: number, range: number): number => MathUtils.clamp(angle, -range / 2, range / 2);
  let best = { reached: from, cost: Number.POSITIVE_INFINITY };
  for (const way of waysToPoint(fixture, direction, from)) {
    const reached = { pan: within(way.pan, fixture.panRange), tilt: within(way.tilt, fixture.tiltRange) };
    const travel = Math.hypot(reached.pan - from.pan, reached.tilt - from.tilt);
    const cost = travel + MISS_COST * Math.hypot(way.pan - reached.pan, way.tilt - reached.tilt);
    // A tie goes to the first, whatever the rounding.
    if (cost < best.cost - 1e-6) best = { reached, cost };
  }
  return best.reached;
}
