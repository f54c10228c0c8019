import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { of } from '../../humanoid/human-pose';
import { type Stand, wrapped } from '../../posing/stand';
import type { WalkPlan } from '../model';

/** Metres. Points closer than this are one place. */
const SAME = 0.02;
/** The metres of walking that a radian of turning is worth. An even effort then slows for a corner. */
const TURNING = 0.45;

interface PathSample {
  x: number;
  z: number;
  /** How far the path has turned since its start, without the turns made while standing. */
  bend: number;
  effort: number;
}

/** From the point before to one point. */
interface Leg {
  /** Its last sample. */
  end: number;
  /** The turn to make before it, which only a leg that begins at a stop has. */
  turn: number;
  /** Whether the performer comes to a stand at its end. */
  stops: boolean;
}

export interface Path {
  samples: PathSample[];
  legs: Leg[];
  metres: number;
  /** To the way that the performer ends up facing. */
  lastTurn: number;
}

type Course = Omit<WalkPlan, 'seconds'>;
type Spot = Pick<Stand, 'x' | 'z'>;

const apart = (a: Spot, b: Spot): boolean => Math.hypot(a.x - b.x, a.z - b.z) >= SAME;

/** Where a walk leaves the performer. It needs no path, as the start of every later walk depends on it. */
export function arrivalOf({ from, points, facing }: Course): Stand {
  const { x, z } = points.at(-1) ?? from;
  if (facing !== null) return { x, z, yaw: MathUtils.degToRad(facing) };
  const before = [from, ...points].findLast((spot) => apart(spot, { x, z }));
  return { x, z, yaw: before ? Math.atan2(x - before.x, z - before.z) : from.yaw };
}

/** A smooth curve through the points, which may have a corner only where the performer stops. */
export function pathOf(course: Course): Path {
  const { from, points } = course;
  const spots = [from, ...points];
  const stops = points.map((point, i) => {
    const next = points[i + 1];
    return !next || point.wait > 0 || !apart(point, next) || !apart(point, of(spots, i));
  });
  let last: PathSample = { x: from.x, z: from.z, bend: 0, effort: 0 };
  let heading = from.yaw;
  const path: Path = { samples: [last], legs: [], metres: 0, lastTurn: 0 };
  const at = new Vector3();

  for (let first = 0; first < points.length; first = path.legs.length) {
    const through = spots
      .slice(first, stops.indexOf(true, first) + 2)
      .map(({ x, z }) => new Vector3(x, 0, z));
    const curve = new CatmullRomCurve3(through, false, 'centripetal');
    for (let leg = 0; leg < through.length - 1; leg++) {
      const chord = of(through, leg).distanceTo(of(through, leg + 1));
      const count = chord < SAME ? 1 : MathUtils.clamp(Math.ceil(chord / 0.08), 8, 64);
      let turn = 0;
      for (let n = 1; n <= count; n++) {
        const { x, z } = curve.getPoint((leg + n / count) / (through.length - 1), at);
        const step = Math.hypot(x - last.x, z - last.z);
        let bend = chord < SAME ? 0 : wrapped(Math.atan2(x - last.x, z - last.z) - heading);
        heading += bend;
        if (leg === 0 && n === 1) [turn, bend] = [bend, 0];
        last = { x, z, bend: last.bend + bend, effort: last.effort + Math.hypot(step, TURNING * bend) };
        path.samples.push(last);
        path.metres += step;
      }
      path.legs.push({ end: path.samples.length - 1, turn, stops: of(stops, first + leg) });
    }
  }
  path.lastTurn = wrapped(arrivalOf(course).yaw - heading);
  return path;
}
