import type { Place } from '@sequoia/sdk';
import {
  AdditiveBlending,
  BufferGeometry,
  type Color,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { chance } from './arrangement';

const SPECKS = 72;
/** Metres from under the ball to the furthest speck. */
const REACH = 3.4;
const SPECK_SIDES = 6;
/** The angle between neighbours that spreads points over a disc most evenly. */
const GOLDEN = Math.PI * (3 - Math.sqrt(5));

/** Each tile mirrors an imagined room full of lamps, so it flashes as the ball or the camera turns. */
const GLINT = /* glsl */ `
  vec3 mirrored = reflect(vec3(0.0, 0.0, -1.0), normal);
  float lamps = 0.5 + 0.5 * sin(mirrored.x * 17.0 + 1.0) * sin(mirrored.y * 23.0 + mirrored.z * 11.0);
  totalEmissiveRadiance = totalEmissiveRadiance * lamps * lamps + diffuse * 0.1 * lamps + pow(lamps, 12.0);
  diffuseColor.rgb *= 0.08 + 0.6 * lamps * lamps;
`;

export function addGlint(material: Material): void {
  material.onBeforeCompile = (shader) => {
    const after = '#include <emissivemap_fragment>';
    shader.fragmentShader = shader.fragmentShader.replace(after, `${after}\n${GLINT}`);
  };
}

export interface Reflections {
  node: Group;
  /** `spun` is in radians. */
  update(place: Place, spun: number, tint: Color, glow: number): void;
}

function geometryOf(positions: number[], brightness: number[]): BufferGeometry {
  const colors = brightness.flatMap((level) => [level, level, level]);
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** The specks that a ball throws on the floor, and the rays to them. They are drawn, and light nothing. */
export function createReflections(): Reflections {
  const specks = Array.from({ length: SPECKS }, (_, i) => {
    const radius = REACH * Math.sqrt((i + 2) / (SPECKS + 2));
    return {
      x: radius * Math.cos(i * GOLDEN),
      z: radius * Math.sin(i * GOLDEN),
      level: 0.3 + 0.7 * chance(1, i),
    };
  });
  const corner = (x: number, z: number, side: number): number[] => {
    const angle = (2 * Math.PI * side) / SPECK_SIDES;
    return [x + 0.08 * Math.sin(angle), 0, z + 0.08 * Math.cos(angle)];
  };
  const sides = [...Array(SPECK_SIDES).keys()];
  const floor = geometryOf(
    specks.flatMap(({ x, z }) => sides.flatMap((i) => [x, 0, z, ...corner(x, z, i), ...corner(x, z, i + 1)])),
    specks.flatMap(({ level }) => sides.flatMap(() => [level, level / 3, level / 3])),
  );
  const air = geometryOf(
    specks.flatMap(({ x, z }) => [0, 1, 0, x * 0.6, 0.4, z * 0.6]),
    specks.flatMap(({ level }) => [level * 0.06, 0]),
  );
  const light = { vertexColors: true, transparent: true, depthWrite: false, blending: AdditiveBlending };
  const [onFloor, inAir] = [new MeshBasicMaterial(light), new LineBasicMaterial(light)];
  const node = new Group().add(new Mesh(floor, onFloor), new LineSegments(air, inAir));
  return {
    node,
    update({ position: [x, y, z], visible }, spun, tint, glow) {
      node.visible = visible && glow > 0 && y > 0;
      node.position.set(x, 0.012, z);
      node.rotation.y = spun;
      node.scale.y = y;
      for (const material of [onFloor, inAir]) {
        material.color.copy(tint);
        material.opacity = Math.min(1, glow * 2);
      }
    },
  };
}
