import { Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import type { Body, Joints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { FIGURE_HEIGHT } from '../motion/skeleton';

const RADIUS = 0.75;

const VERTEX = /* glsl */ `
  varying vec2 vFloor;
  void main() {
    vFloor = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  // Each is a place on the floor and a darkness.
  uniform vec3 left;
  uniform vec3 right;
  varying vec2 vFloor;

  float blot(vec3 spot, float tightness) {
    vec2 away = vFloor - spot.xy;
    float near = max(0.0, 1.0 - dot(away, away) * tightness);
    return near * near * spot.z;
  }

  void main() {
    float shade = min(0.9, blot(left, 28.0) + blot(right, 28.0) + blot(vec3(0.0, -0.05, 0.5), 5.0));
    gl_FragColor = vec4(0.0, 0.0, 0.0, shade);
  }
`;

export interface ContactShadow {
  mesh: Mesh;
  follow(body: Body, joints: Joints): void;
}

/** Darkens the floor under the body and under each foot that is near it. */
export function createContactShadow(height: number): ContactShadow {
  const left = new Vector3();
  const right = new Vector3();
  const material = new ShaderMaterial({
    uniforms: { left: { value: left }, right: { value: right } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(RADIUS * 2, RADIUS * 2).rotateX(-Math.PI / 2), material);
  const size = height / FIGURE_HEIGHT;
  mesh.scale.setScalar(size);
  return {
    mesh,
    follow({ rest }, { positions }) {
      const { x, z } = of(positions, BONE.hips);
      mesh.position.set(x, 0.006, z);
      const under = (spot: Vector3, foot: number): void => {
        const at = of(positions, foot);
        const lift = Math.max(0, at.y - of(rest, foot).y) / size;
        spot.set((at.x - x) / size, (at.z - z) / size + 0.06, 0.8 / (1 + lift * 10));
      };
      under(left, BONE.leftFoot);
      under(right, BONE.rightFoot);
    },
  };
}
