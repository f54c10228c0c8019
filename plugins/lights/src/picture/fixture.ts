import {
  CircleGeometry,
  CylinderGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  type Object3D,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Light, LightState } from '../model';

/** Metres: the lens's radius, and how far the housing reaches ahead of and behind its pivot. */
const SIZES = {
  spot: { radius: 0.11, ahead: 0.26, behind: 0.2 },
  wash: { radius: 0.19, ahead: 0.12, behind: 0.12 },
  point: { radius: 0.09, ahead: 0, behind: 0 },
} as const;

/** Below this height a fixture stands on its yoke, and above it hangs from it. */
const STANDS_BELOW = 1.5;

export interface Fixture {
  /** Turns about the light's position. */
  body: Group;
  /** At the lens, looking along the beam. */
  lens: Object3D;
  update(state: LightState): void;
  lensRadius: number;
}

/** A moving head whose yoke pans and whose housing tilts, or for a point light a bare globe. */
export function createFixture(kind: Light['kind']): Fixture {
  const { radius, ahead, behind } = SIZES[kind];
  // A matcap needs no lights, so its shader is cheap and the same for every rig.
  const metal = new MeshMatcapMaterial({ color: '#4a4860' });
  const glass = new MeshBasicMaterial();
  const lens = new Mesh(
    kind === 'point' ? new SphereGeometry(radius, 12, 8) : new CircleGeometry(radius, 14).rotateY(Math.PI),
    glass,
  );
  lens.position.z = -ahead;
  const head = new Group().add(lens);
  const yoke = new Group();
  if (kind !== 'point') {
    const outline = [
      [0, -behind],
      [radius * 1.1, -behind * 0.8],
      [radius * 1.35, 0],
      [radius * 1.15, ahead],
      [radius, ahead],
    ];
    const housing = new LatheGeometry(
      outline.map(([x, y]) => new Vector2(x, y)),
      10,
    ).rotateX(-Math.PI / 2);
    const arm = radius * 1.35 + 0.03;
    head.add(new Mesh(housing, metal));
    yoke.add(
      new Mesh(new TorusGeometry(arm, 0.025, 4, 6, Math.PI).scale(1, 0.27 / arm, 2), metal),
      new Mesh(new CylinderGeometry(0.15, 0.13, 0.1, 8).translate(0, 0.33, 0), metal),
    );
  }
  const body = new Group().add(yoke, head);
  const aim = new Vector3();

  return {
    body,
    lens,
    lensRadius: radius,
    update({ position, direction, color, intensity }) {
      aim.set(...direction);
      const pan = Math.atan2(-aim.x, -aim.z);
      head.rotation.set(Math.atan2(aim.y, Math.hypot(aim.x, aim.z)), pan, 0, 'YXZ');
      yoke.rotation.set(0, pan, position[1] < STANDS_BELOW ? Math.PI : 0, 'YXZ');
      glass.color
        .set(color)
        .multiplyScalar(intensity)
        .addScalar(0.01 + intensity * 0.3);
    },
  };
}
