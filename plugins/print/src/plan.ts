import { type CameraPose, pointAt, sizeOf, type Ticks, type Vec3, type World } from '@sequoia/sdk';
import { html, type Markup } from './markup';

/** A thumbnail's own units. */
export const FRAME = { width: 160, height: 90 };
const MARGIN = 12;
const SMALLEST_METRES = 6;
const HALF_SENSOR_MM = 18;
const MOST_PEOPLE = 24;

type Point = [x: number, y: number];

/** From above, with the audience at the bottom, so that all of `places` fit. */
function projection(places: readonly Vec3[]): (place: Vec3) => Point {
  const span = (axis: 0 | 2): { middle: number; size: number } => {
    const low = places.reduce((least, place) => Math.min(least, place[axis]), Infinity);
    const high = places.reduce((most, place) => Math.max(most, place[axis]), -Infinity);
    return { middle: (low + high) / 2, size: Math.max(SMALLEST_METRES, high - low) };
  };
  const [across, deep] = [span(0), span(2)];
  const scale = Math.min((FRAME.width - 2 * MARGIN) / across.size, (FRAME.height - 2 * MARGIN) / deep.size);
  return ([x, , z]) => [
    FRAME.width / 2 + (x - across.middle) * scale,
    FRAME.height / 2 + (z - deep.middle) * scale,
  ];
}

const spelled = (point: Point): string => point.map((value) => value.toFixed(1)).join(' ');

function fieldOfView({ position, lookAt, lens }: CameraPose, project: (place: Vec3) => Point): Markup {
  const [[x, y], [toX, toY]] = [project(position), project(lookAt)];
  const heading = Math.atan2(toY - y, toX - x);
  const half = Math.atan(HALF_SENSOR_MM / lens);
  const reach = (Math.hypot(toX - x, toY - y) + MARGIN) / Math.cos(half);
  const edge = (angle: number): string => spelled([x + Math.cos(angle) * reach, y + Math.sin(angle) * reach]);
  const stance = `translate(${spelled([x, y])}) rotate(${Math.round((heading * 180) / Math.PI)})`;
  return html`
    <path class="field" d="M${spelled([x, y])}L${edge(heading - half)}L${edge(heading + half)}z"/>
    <path class="body" d="M-9-4h7v3l3-2v6l-3-2v3h-7z" transform="${stance}"/>`;
}

/** Draws where a camera stands and what it takes in, among the performers as they are at that time. */
export function planner(world: World): (pose: CameraPose, time: Ticks) => Markup {
  const people = world.show.objects
    .filter(({ id }) => world.object(id)?.binding && world.ask(id, sizeOf, 'hips') !== undefined)
    .slice(0, MOST_PEOPLE);
  return (pose, time) => {
    const places = people
      .map(({ id }) => world.ask(id, pointAt, 'hips', time))
      .filter((place) => place !== undefined);
    const project = projection([...places, pose.position, pose.lookAt]);
    const dots = places.map((place) => `M${spelled(project(place))}h0`);
    return html`${fieldOfView(pose, project)}<path class="people" d="${dots.join('')}"/>`;
  };
}
