import type { Id, Place, Vec3, World } from '@sequoia/sdk';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import type { FreeCamera } from './free-camera';
import { pathThrough } from './gizmo/outlines';
import type { Kinds } from './main';
import { placedIn } from './placed';

/** An object as the free view needs it. */
export interface Piece {
  id: Id;
  name: string;
  place: Place;
  /** A point light has no direction. */
  light?: { color: string; direction?: Vec3 };
}

export function piecesIn(world: World, kinds: Kinds): Piece[] {
  return placedIn(world).map((object) => {
    const { position, rotation, scale, visible } = object.state;
    const light = object.as(kinds.light);
    return {
      id: object.id,
      name: object.name,
      place: { position, rotation, scale, visible },
      light: light && {
        color: light.state.color,
        direction: light.data.kind === 'point' ? undefined : light.state.direction,
      },
    };
  });
}

interface Props {
  piece: Piece;
  camera: FreeCamera;
  selected: boolean;
  onSelect(): void;
}

/** Something to click for a light, or for an object that shows nothing solid. */
export function Marker({ piece: { name, place, light }, camera, selected, onSelect }: Props): ReactNode {
  const at = camera.project(place.position);
  if (!at) return null;
  const aim =
    light?.direction &&
    new Vector3(...light.direction).multiplyScalar(selected ? 3 : 0.9).add(new Vector3(...place.position));
  return (
    <g className="set-marker" data-hidden={!place.visible} color={light?.color} onPointerDown={onSelect}>
      <title>{name}</title>
      {aim && <path className="set-aim" d={pathThrough([at, camera.project(aim)])} />}
      {light ? <circle cx={at.x} cy={at.y} r={6} /> : <path d={`M${at.x} ${at.y - 8}l8 8l-8 8l-8 -8z`} />}
    </g>
  );
}

/** A line down to the floor, without which height and depth look the same. */
export function Plumb({ piece: { place }, camera }: Pick<Props, 'piece' | 'camera'>): ReactNode {
  const [x, , z] = place.position;
  const floor = (dx: number, dz: number): Vec3 => [x + dx, 0, z + dz];
  const lines = [
    [place.position, floor(0, 0)],
    [floor(-0.3, 0), floor(0.3, 0)],
    [floor(0, -0.3), floor(0, 0.3)],
  ];
  return (
    <path
      className="set-plumb"
      d={lines.map((ends) => pathThrough(ends.map((end) => camera.project(end)))).join('')}
    />
  );
}
