import { frames } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { PerspectiveCamera, Quaternion, Vector3 } from 'three';
import cameras from '../../director-cam/src/main';
import plugin from './main';

export function emptySong(song = {}, rig = {}) {
  const rehearsal = new Rehearsal(song);
  const types = rehearsal.load('director-cam', cameras);
  rehearsal.load('gltf-cameras', plugin);
  return Object.assign(rehearsal, { types, rig: rehearsal.addObject(types.rig, rig) });
}

/** A pose as three draws it. */
export function seen({ position, lookAt, roll, lens }) {
  const eye = new PerspectiveCamera();
  eye.position.fromArray(position);
  eye.lookAt(new Vector3(...lookAt));
  return { position, rotation: eye.rotateZ((-roll * Math.PI) / 180).quaternion.toArray(), lens };
}

export const programAt = ({ world }, frame) =>
  seen(world.program(frames(frame, world.song.rate)).picture.at(-1).camera);

/** The most by which two lists of poses differ, in metres, degrees and as a share of the lens. */
export function apart(ours, theirs) {
  if (ours.length === 0 || ours.length !== theirs.length) throw new Error('The lists differ in length');
  const turn = ({ rotation }) => new Quaternion(...rotation).normalize();
  const most = (measure) => Math.max(...ours.map((one, i) => measure(one, theirs[i])));
  return {
    metres: most((a, b) => new Vector3(...a.position).distanceTo(new Vector3(...b.position))),
    degrees: most((a, b) => (turn(a).angleTo(turn(b)) * 180) / Math.PI),
    lens: most((a, b) => Math.abs(a.lens / b.lens - 1)),
  };
}

/** What of `apart` is past a tolerance; by default that of an import. */
export const beyond = (found, tolerance = { metres: 0.002, degrees: 0.02, lens: 0.001 }) =>
  Object.entries(found).filter(([name, value]) => !(value <= tolerance[name]));

const COMPONENT_TYPES = { Uint8Array: 5121, Int16Array: 5122, Float32Array: 5126 };
export const FIFTY = { type: 'perspective', perspective: { yfov: 2 * Math.atan(20.25 / 100), znear: 0.1 } };

/** A glTF's JSON. An animation is a list of `[pointer, times, values, interpolation]`; whole numbers are normalised. */
export function gltf(nodes, animations = [], more = {}) {
  const json = {
    asset: { version: '2.0' },
    nodes,
    cameras: [FIFTY],
    accessors: [],
    bufferViews: [],
    buffers: [],
  };
  const view = (list) => {
    const bytes = Buffer.from(list.buffer);
    const buffer =
      json.buffers.push({ uri: `data:;base64,${bytes.toString('base64')}`, byteLength: bytes.length }) - 1;
    return json.bufferViews.push({ buffer, byteLength: bytes.length }) - 1;
  };
  const accessor = (numbers, width) => {
    const list = Array.isArray(numbers) ? Float32Array.from(numbers.flat()) : numbers;
    const componentType = COMPONENT_TYPES[list.constructor.name];
    const type = width === 1 ? 'SCALAR' : `VEC${width}`;
    const made = { bufferView: view(list), componentType, normalized: componentType !== 5126, type };
    return json.accessors.push({ ...made, count: list.length / width }) - 1;
  };
  json.animations = animations.map((channels, i) => ({
    name: `Action ${i + 1}`,
    channels: channels.map(([pointer], sampler) => {
      const [, node, path] = /^(\d+)\/(\w+)$/.exec(pointer) ?? [];
      const extensions = { KHR_animation_pointer: { pointer } };
      return { sampler, target: path ? { node: Number(node), path } : { path: 'pointer', extensions } };
    }),
    samplers: channels.map(([pointer, times, values, interpolation]) => ({
      input: accessor(times, 1),
      output: accessor(values, pointer.endsWith('yfov') ? 1 : pointer.endsWith('rotation') ? 4 : 3),
      interpolation,
    })),
  }));
  return Object.assign(Object.defineProperty(json, 'view', { value: view }), more);
}
