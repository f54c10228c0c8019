import type { Vec3 } from '@sequoia/sdk';
import { Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';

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
  follow(hips: Vec3, leftToe: Vec3, rightToe: Vec3): void;
}

/** Darkens the floor under the body and under each foot that is near it. */
export function createContactShadow(): ContactShadow {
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
  return {
    mesh,
    follow([x, , z], leftToe, rightToe) {
      mesh.position.set(x, 0.006, z);
      left.set(leftToe[0] - x, leftToe[2] - z - 0.09, 0.8 / (1 + leftToe[1] * 15));
      right.set(rightToe[0] - x, rightToe[2] - z - 0.09, 0.8 / (1 + rightToe[1] * 15));
    },
  };
}
