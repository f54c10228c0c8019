import type { Place, Rotation, Vec3 } from '@sequoia/sdk';
import { MathUtils, Plane, Quaternion, type Ray, Vector3 } from 'three';
import { type Axis, directionOf, type Handle, type Tool, unit } from './handles';

/** In metres, degrees and times: while snapping, and otherwise, which only keeps a show file readable. */
const STEPS = { move: 0.25, turn: 15, scale: 0.1 };
const FINE = { move: 0.001, turn: 0.1, scale: 0.001 };
/** Near the horizon, a pixel is worth any distance. */
const FURTHEST_MOVE = 100;
/** A ring that faces the camera less than this is too thin to follow round. */
const EDGE_ON = 0.25;

/** A handle as it was taken hold of. */
export interface Grip {
  handle: Handle;
  start: Place;
  /** Through the pointer. */
  ray: Ray;
  /** The gizmo's size, in metres. */
  reach: number;
}

export interface Change {
  values: Partial<Place>;
  /** For the user to read. */
  amount: string;
}

const rounded = (value: number, step: number): number =>
  Number((Math.round(value / step) * step).toFixed(3)) + 0;

function each(vector: Vec3, change: (value: number, axis: Axis) => number): Vec3 {
  return [change(vector[0], 0), change(vector[1], 1), change(vector[2], 2)];
}

function turned({ rotation }: Place, axis: Axis, degrees: number): Rotation {
  const turn = new Quaternion().setFromAxisAngle(unit(axis), MathUtils.degToRad(degrees));
  return turn.multiply(new Quaternion(...rotation)).toArray();
}

/** Where the pointer was and is on a plane through the object, from the object. */
function onPlane({ start, ray }: Grip, now: Ray, normal: Vector3): [Vector3, Vector3] | undefined {
  const centre = new Vector3(...start.position);
  const plane = new Plane().setFromNormalAndCoplanarPoint(normal, centre);
  const [from, to] = [ray, now].map((one) => one.intersectPlane(plane, new Vector3())?.sub(centre));
  return from && to && to.length() < FURTHEST_MOVE ? [from, to] : undefined;
}

function travel(grip: Grip, now: Ray, normal: Vector3): Vector3 | undefined {
  const ends = onPlane(grip, now, normal);
  return ends?.[1].sub(ends[0]);
}

/** The normal of that plane through a line which best faces the camera. */
const facing = ({ ray }: Grip, line: Vector3): Vector3 =>
  ray.direction.clone().projectOnPlane(line).normalize();

/** Metres along a line through the object. */
function along(grip: Grip, now: Ray, line: Vector3): number | undefined {
  return travel(grip, now, facing(grip, line))?.dot(line);
}

function radiansAbout(grip: Grip, now: Ray, axis: Vector3): number | undefined {
  const view = grip.ray.direction;
  if (Math.abs(view.dot(axis)) < EDGE_ON) {
    // As if its near side were pushed.
    const pushed = along(grip, now, view.clone().cross(axis).normalize());
    return pushed && pushed / grip.reach;
  }
  const ends = onPlane(grip, now, axis);
  return ends && Math.atan2(ends[0].clone().cross(ends[1]).dot(axis), ends[0].dot(ends[1]));
}

function growth(grip: Grip, now: Ray, line: Vector3): number | undefined {
  if (grip.handle.kind === 'scale') {
    const pulled = along(grip, now, line);
    return pulled === undefined ? undefined : 1 + pulled / grip.reach;
  }
  const view = grip.ray.direction;
  const right = view.clone().cross(unit(1)).normalize();
  const pulled = travel(grip, now, view)?.dot(right.clone().cross(view).add(right));
  return pulled === undefined ? undefined : 2 ** (pulled / grip.reach);
}

/** What a drag has come to. Undefined where the pointer is off the plane that the handle works in. */
export function dragged(grip: Grip, now: Ray, snap: boolean): Change | undefined {
  const { handle, start } = grip;
  const { kind, axis } = handle;
  const steps = snap ? STEPS : FINE;
  const line = directionOf(handle, start);
  const affects = (one: Axis): boolean => kind === 'grow' || (kind === 'slide') !== (one === axis);
  const listed = (vector: Vec3): string => vector.map((value) => value.toFixed(2)).join(', ');

  if (kind === 'turn') {
    const radians = radiansAbout(grip, now, line);
    if (radians === undefined) return undefined;
    const degrees = rounded(MathUtils.radToDeg(radians), steps.turn);
    return { values: { rotation: turned(start, axis, degrees) }, amount: `${degrees}°` };
  }
  if (kind === 'move' || kind === 'slide') {
    const by = travel(grip, now, kind === 'slide' ? line : facing(grip, line));
    if (!by) return undefined;
    const position = each(start.position, (value, one) =>
      affects(one) ? rounded(value + by.getComponent(one), steps.move) : value,
    );
    return { values: { position }, amount: `${listed(position)} m` };
  }
  const grown = growth(grip, now, line);
  if (grown === undefined) return undefined;
  // The factor snaps, and not each side, so that proportions are kept.
  const factor = Math.max(STEPS.scale, rounded(grown, steps.scale));
  const scale = each(start.scale, (value, one) =>
    affects(one) ? Math.max(FINE.scale, rounded(value * factor, FINE.scale)) : value,
  );
  return { values: { scale }, amount: `× ${listed(scale)}` };
}

/** A place after some snapping steps of a tool. */
export function nudged(place: Place, tool: Tool, axis: Axis, by: number): Partial<Place> {
  const step = by * STEPS[tool];
  if (tool === 'turn') return { rotation: turned(place, axis, step) };
  const stepped = (value: number, one: Axis): number =>
    one === axis ? rounded(value + step, FINE[tool]) : value;
  if (tool === 'move') return { position: each(place.position, stepped) };
  return {
    scale: each(place.scale, (value, one) => (stepped(value, one) > 0 ? stepped(value, one) : value)),
  };
}
