import { Euler, Quaternion } from 'three';
import { of } from '../../humanoid/human-pose';
import type { Channel, FileClip } from '../model-file';
import type { Accessors } from './accessors';
import { entry, type GltfDocument } from './document';

type Keys = Pick<Channel, 'interpolation' | 'times' | 'values'>;
type Curve = FileClip['face'][number];

const INTERPOLATIONS = { STEP: 'step', LINEAR: 'linear', CUBICSPLINE: 'cubic' } as const;

const PATHS = new Map<string, { property: Channel['property']; width?: number }>([
  ['translation', { property: 'position', width: 3 }],
  ['rotation', { property: 'rotation', width: 4 }],
  ['scale', { property: 'scale', width: 3 }],
  ['weights', { property: 'morphs' }],
]);

/** How many straight pieces stand for each piece of a cubic curve. */
const PIECES = 4;

/** A mesh's blend shapes as three names them: by their number, if the file gives no name. */
export function shapeNames({ meshes }: GltfDocument, mesh: number | undefined): string[] {
  if (mesh === undefined) return [];
  const { extras, primitives } = entry(meshes, mesh, 'mesh');
  const names = (extras ?? primitives[0]?.extras)?.targetNames;
  return (primitives[0]?.targets ?? []).map((_, i) => names?.[i] ?? String(i));
}

/** One column of keys, as linear ones. */
function curveOf(name: string, { interpolation, times, values }: Keys, column: number): Curve {
  const parts = interpolation === 'cubic' ? 3 : 1;
  const width = values.length / times.length / parts;
  const at = (key: number, part: number): number => values[(key * parts + part) * width + column] ?? 0;
  const [when, weights]: [number[], number[]] = [[], []];
  const add = (time: number, weight: number): void => {
    when.push(time);
    weights.push(weight);
  };
  for (const [key, time] of times.entries()) {
    const span = time - (times[key - 1] ?? time);
    if (interpolation === 'step' && span > 0) add(time - Math.min(1e-3, span / 2), at(key - 1, 0));
    for (let piece = 1; interpolation === 'cubic' && span > 0 && piece < PIECES; piece++) {
      const [t, u] = [piece / PIECES, 1 - piece / PIECES];
      const from = u * u * ((1 + 2 * t) * at(key - 1, 1) + t * span * at(key - 1, 2));
      add(time - u * span, from + t * t * ((1 + 2 * u) * at(key, 1) - u * span * at(key, 0)));
    }
    add(time, at(key, parts === 3 ? 1 : 0));
  }
  return { name, times: Float32Array.from(when), values: Float32Array.from(weights) };
}

/** A VRMA's gaze as the four looking expressions, each of which is 1 at a right angle, as in a VRM by default. */
function gazeCurves(keys: Keys): Curve[] {
  const [x, y, z, w] = [0, 1, 2, 3].map((column) => curveOf('', keys, column)) as [
    Curve,
    Curve,
    Curve,
    Curve,
  ];
  const angles = Array.from(x.values, (value, key) =>
    new Euler().setFromQuaternion(
      new Quaternion(value, y.values[key], z.values[key], w.values[key]).normalize(),
      'YXZ',
    ),
  );
  const curve = (name: string, axis: 'x' | 'y', sign: number): Curve => ({
    name,
    times: x.times,
    values: Float32Array.from(angles, (angle) =>
      Math.min(1, Math.max(0, (sign * angle[axis] * 2) / Math.PI)),
    ),
  });
  return [
    curve('lookLeft', 'y', 1),
    curve('lookRight', 'y', -1),
    curve('lookDown', 'x', 1),
    curve('lookUp', 'x', -1),
  ];
}

export function clipsOf(document: GltfDocument, accessors: Accessors): FileClip[] {
  const { expressions, lookAt } = document.extensions.VRMC_vrm_animation ?? {};
  const expressionOf = new Map(
    Object.entries({ ...expressions?.preset, ...expressions?.custom }).map(([name, at]) => [at?.node, name]),
  );
  return document.animations.map(({ name, channels, samplers }, number) => {
    const clip: FileClip = { name, seconds: 0, channels: [], face: [] };
    const wrong = (cause: string): Error => new Error(`animation ${name ? `"${name}"` : number} ${cause}`);
    for (const { sampler, target } of channels) {
      const { input, output, interpolation } = entry(samplers, sampler, 'sampler');
      const times = accessors.read(input);
      if (times.some((time, key) => time < (times[key - 1] ?? time))) throw wrong('has keys out of order');
      clip.seconds = Math.max(clip.seconds, times.at(-1) ?? 0);

      const pointer =
        target.extensions?.KHR_animation_pointer?.pointer ?? `/nodes/${target.node}/${target.path}`;
      const [, place, path = '', shape] = /^\/nodes\/(\d+)\/(\w+)(?:\/(\d+))?$/.exec(pointer) ?? [];
      const animated = PATHS.get(path);
      if (!animated || times.length === 0 || (shape && animated.width)) continue;
      const node = Number(place);
      const shapes = shapeNames(document, entry(document.nodes, node, 'node').mesh);
      const { property, width = shape ? 1 : shapes.length } = animated;
      if (width === 0) continue;
      const keys: Keys = {
        interpolation: INTERPOLATIONS[interpolation],
        times,
        values: accessors.read(output),
      };
      if (keys.values.length !== times.length * width * (keys.interpolation === 'cubic' ? 3 : 1))
        throw wrong(`has ${keys.values.length} values for ${times.length} keys of ${path}`);

      const expression = property === 'position' ? expressionOf.get(node) : undefined;
      const gazes = property === 'rotation' && node === lookAt?.node;
      if (property === 'morphs' || expression || gazes) accessors.spend(2 * keys.values.length);
      if (expression) clip.face.push(curveOf(expression, keys, 0));
      else if (gazes) clip.face.push(...gazeCurves(keys));
      else if (shape) clip.face.push(curveOf(shapes[Number(shape)] ?? shape, keys, 0));
      else clip.channels.push({ node, property, ...keys });
      if (property === 'morphs' && !shape)
        for (let column = 0; column < width; column++)
          clip.face.push(curveOf(of(shapes, column), keys, column));
    }
    // The meshes of one face each have the same blend shapes.
    clip.face = [...new Map(clip.face.map((curve) => [curve.name, curve])).values()];
    return clip;
  });
}
