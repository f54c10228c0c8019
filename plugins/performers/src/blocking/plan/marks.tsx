import type { Id } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import type { PointerEvent, ReactNode } from 'react';
import { of } from '../../humanoid/human-pose';
import { outOf, type Stand } from '../../posing/stand';
import type { BlockingHandles } from '../handles';
import { arrivalOf } from '../route/path';
import { routeOf } from '../route/route';
import { castOf, type DrawnWalk } from './floor-plan';
import { lineThrough, type PlanCamera, type Spot } from './plan-camera';

/** Metres either way from the middle of the view. */
const GRID = 12;

/** A line every metre. */
export function Grid({ camera }: { camera: PlanCamera }): ReactNode {
  const [x, z] = [Math.round(camera.target.x), Math.round(camera.target.z)];
  const lines = Array.from({ length: 2 * GRID + 1 }, (_, i) => i - GRID).flatMap((n) => [
    lineThrough(
      camera,
      [-GRID, 0, GRID / 3, GRID].map((along) => ({ x: x + n, z: z + along })),
    ),
    lineThrough(
      camera,
      [-GRID, GRID].map((along) => ({ x: x + along, z: z + n })),
    ),
  ]);
  return <path className="plan-grid" d={lines.join('')} />;
}

/** A chevron on the floor, ahead of a stand. */
const facingMark = (camera: PlanCamera, stand: Stand, ahead: number): string =>
  lineThrough(
    camera,
    [-1, 0, 1].map((side) => outOf(stand, { x: side * 0.14, z: ahead - Math.abs(side) * 0.14, yaw: 0 })),
  );

interface WalkProps {
  camera: PlanCamera;
  walk: DrawnWalk;
}

export function OtherWalk({
  camera,
  walk,
  own,
  onPress,
}: WalkProps & { own: boolean; onPress(event: PointerEvent): void }): ReactNode {
  const line = lineThrough(camera, routeOf(walk.plan).path.samples);
  return (
    <g className="plan-walk" data-own={own} color={walk.color}>
      <path d={line + facingMark(camera, arrivalOf(walk.plan), 0.3)} />
      <path className="plan-grip" d={line} onPointerDown={onPress} />
    </g>
  );
}

/** A point of a walk, or the place before it at which one can be added. */
export interface Grip {
  index: number;
  spot: Spot;
  adds: boolean;
}

interface SelectedProps extends WalkProps {
  t: WindowKit['t'];
  chosen: number | undefined;
  onPress(event: PointerEvent, grip: Grip): void;
}

export function SelectedWalk({ t, camera, walk, chosen, onPress }: SelectedProps): ReactNode {
  const { path, passes } = routeOf(walk.plan);
  const middles = path.legs.map(({ end }, index): Grip => {
    const spot = of(path.samples, Math.round(((path.legs[index - 1]?.end ?? 0) + end) / 2));
    return { index, spot, adds: true };
  });
  const points = walk.points.map((spot, index): Grip => ({ index, spot, adds: false }));
  return (
    <g className="plan-selected" color={walk.color}>
      <path d={lineThrough(camera, path.samples) + facingMark(camera, arrivalOf(walk.plan), 0.45)} />
      {[...middles, ...points].map((grip) => {
        const { index, adds } = grip;
        const { by, wait } = of(walk.points, index);
        const at = camera.project(grip.spot);
        const next = camera.project(of(walk.points, index));
        if (!at || !next || (adds && at.distanceTo(next) < 16)) return null;
        const time = t('{0} s', (passes[index] ?? 0).toFixed(1));
        const timed = by !== null || wait > 0;
        return (
          <g
            key={`${adds}${index}`}
            className={adds ? 'plan-middle' : 'plan-point'}
            data-chosen={!adds && index === chosen}
            data-timed={timed}
            transform={`translate(${at.x} ${at.y})`}
            onPointerDown={(event) => onPress(event, grip)}
          >
            <title>{adds ? t('Add a point here') : t('Point {0}', index + 1)}</title>
            <circle r={adds ? 6 : 9} />
            <text>{adds ? '+' : index + 1}</text>
            {!adds && (
              <text className="plan-label" y={-18}>
                {wait > 0 && index < points.length - 1 ? t('{0}, waits {1} s', time, wait) : time}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

interface CastProps {
  kit: WindowKit;
  handles: BlockingHandles;
  camera: PlanCamera;
  selected: Id | undefined;
  onPress(event: PointerEvent, id: Id): void;
}

/** Where everyone is at the playhead. */
export function Cast({ kit, handles, camera, selected, onPress }: CastProps): ReactNode {
  const cast = kit.useWorld((world) =>
    castOf(world, handles).map(({ id, name, data, state: { position, rotation } }) => {
      const stand = { x: position[0], z: position[2], yaw: 2 * Math.atan2(rotation[1], rotation[3]) };
      return { id, name, color: data.color, stand };
    }),
  );
  return cast.map(({ id, name, color, stand }) => {
    const around = (n: number): Spot => ({
      x: stand.x + 0.28 * Math.sin(n),
      z: stand.z + 0.28 * Math.cos(n),
    });
    const ring = lineThrough(
      camera,
      Array.from({ length: 20 }, (_, n) => around((n * Math.PI) / 10)),
    );
    const below = camera.project({ x: stand.x, z: stand.z + 0.45 });
    return (
      below && (
        <g
          key={id}
          className="plan-performer"
          data-selected={id === selected}
          color={color}
          onPointerDown={(event) => onPress(event, id)}
        >
          <path d={`${ring}Z`} />
          <path className="plan-facing" d={facingMark(camera, stand, 0.42)} />
          <text className="plan-label" x={below.x} y={below.y + 9}>
            {name}
          </text>
        </g>
      )
    );
  });
}
