import type { Rotation } from '@sequoia/sdk';
import {
  type AnimationClip,
  Bone,
  Box3,
  type BufferAttribute,
  type Group,
  Loader,
  LoadingManager,
  type Matrix4,
  Mesh,
  type Object3D,
  Quaternion,
  SkinnedMesh,
  Texture,
  Vector3,
} from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import { MAX_NODES } from '../limits';
import type { Channel, FileClip, FileNode, ModelFile } from '../model-file';
import { checkedFbx } from './check-fbx';

const PROPERTIES = new Map<string, Channel['property']>([
  ['position', 'position'],
  ['quaternion', 'rotation'],
  ['scale', 'scale'],
]);

class NoPictures extends Loader<Texture> {
  override load(): Texture {
    return new Texture();
  }
}

function parse(bytes: Uint8Array): Group {
  const loader = new FBXLoader(new LoadingManager().addHandler(/^/, new NoPictures()));
  Object.assign(loader, { trimAnimationClips: true });
  // It asks the window's size for any camera, and warns of much that only drawing would need.
  const [lacksWindow, { warn }] = [!('window' in globalThis), console];
  if (lacksWindow) Object.assign(globalThis, { window: { innerWidth: 16, innerHeight: 9 } });
  console.warn = () => {};
  try {
    return loader.parse(checkedFbx(bytes), '');
  } catch (error) {
    const own = error instanceof Error && error.name === 'Error' && !('code' in error);
    throw own && !error.message.startsWith('THREE') ? error : new Error('its contents are damaged');
  } finally {
    console.warn = warn;
    if (lacksWindow) Reflect.deleteProperty(globalThis, 'window');
  }
}

/** The loader gives a bone that several meshes share a twin within it for each further mesh. */
const isTwin = (object: Object3D): boolean =>
  object instanceof Bone && Reflect.get(object, 'ID') === Reflect.get(object.parent ?? {}, 'ID');

/** A file's nodes hold whatever frame it was saved at, but a skin remembers the pose that it was made in. */
function takeBindPose(objects: readonly Object3D[]): void {
  const binds = new Map<Object3D | null, Matrix4>();
  for (const mesh of objects)
    if (mesh instanceof SkinnedMesh)
      for (const [i, inverse] of (mesh.skeleton?.boneInverses ?? []).entries()) {
        const bone = mesh.skeleton.bones[i];
        if (bone && !isTwin(bone)) binds.set(bone, inverse.clone().invert());
      }
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  for (const [bone, bind] of binds) {
    if (!bone?.parent) continue;
    const above = binds.get(bone.parent) ?? bone.parent.matrixWorld;
    above.clone().invert().multiply(bind).decompose(position, rotation, scale);
    // A rig that was scaled after it was bound is better as it stands.
    if (!(scale.distanceTo(bone.scale) < 0.01 * scale.length())) continue;
    bone.position.copy(position);
    bone.quaternion.copy(rotation);
  }
}

const shapesOf = (object: Object3D | undefined): [string, number][] =>
  Object.entries((object instanceof Mesh && object.morphTargetDictionary) || {});

/** For an axis that has no keys, the loader takes the place of a bone's twin, which is 0, and not the bone's own. */
function restoreAxes(values: Float32Array, bone: Object3D | undefined): void {
  if (!bone?.children.some(isTwin)) return;
  for (const axis of [0, 1, 2])
    if (values.every((value, i) => i % 3 !== axis || value === 0))
      for (let i = axis; i < values.length; i += 3)
        values[i] = bone.userData.transformData?.translation?.[axis] ?? 0;
}

function clipOf({ name, tracks, duration }: AnimationClip, objects: readonly Object3D[]): FileClip {
  const named = new Map<string, number[]>();
  for (const [node, object] of objects.entries())
    if (!isTwin(object)) named.set(object.name, [...(named.get(object.name) ?? []), node]);
  const seen = new Map<string, number>();
  const channels: Channel[] = [];
  const face = new Map<string, FileClip['face'][number]>();
  for (const track of tracks) {
    const [, owner = '', path = '', shape] = /^(.*)\.(\w+)(?:\[(\d+)\])?$/.exec(track.name) ?? [];
    // Tracks know their nodes only by name, so those of one name are paired in order.
    const turn = seen.get(track.name) ?? 0;
    seen.set(track.name, turn + 1);
    const node = named.get(owner)?.[turn];
    const [times, values] = [Float32Array.from(track.times), Float32Array.from(track.values)];
    if (node === undefined) continue;
    if (!values.every(Number.isFinite) || times.some((time, key) => !(time >= (times[key - 1] ?? time))))
      throw new Error(`the keys of "${owner}" in its animation are damaged`);
    const property = PROPERTIES.get(path);
    if (property === 'position') restoreAxes(values, objects[node]);
    if (property) channels.push({ node, property, interpolation: 'linear', times, values });
    const [blendShape] = shapesOf(objects[node]).find(([, place]) => String(place) === shape) ?? [];
    if (blendShape) face.set(blendShape, { name: blendShape, times, values });
  }
  // Every motion from Mixamo has the same name.
  return {
    name: name?.includes('mixamo.com') ? '' : (name ?? ''),
    seconds: duration,
    channels,
    face: [...face.values()],
  };
}

export function readFbx(bytes: Uint8Array): ModelFile {
  const root = parse(bytes);
  const objects: Object3D[] = [];
  root.traverse((object) => objects.push(object));
  if (objects.length > MAX_NODES) throw new Error(`it has more than ${MAX_NODES} nodes`);
  takeBindPose(objects);
  root.updateMatrixWorld(true);

  const places = new Map<Object3D | null, number>(objects.map((object, i) => [object, i]));
  const nodes = objects.map(
    (object, i): FileNode => ({
      name: String(object.userData.originalName || `Node ${i}`),
      parent: places.get(object.parent) ?? -1,
      position: object.position.toArray(),
      rotation: object.quaternion.clone().normalize().toArray() as Rotation,
      scale: object.scale.toArray(),
      joint: object instanceof Bone && !isTwin(object),
    }),
  );
  const meshes = objects.filter((object) => object instanceof Mesh);
  const box = new Box3();
  for (const { geometry, matrixWorld } of meshes) {
    const points: BufferAttribute | undefined = geometry.getAttribute('position');
    if (points) box.union(new Box3().setFromBufferAttribute(points).applyMatrix4(matrixWorld));
  }
  return {
    kind: 'fbx',
    nodes,
    metres: (Number(root.userData.unitScaleFactor) || 1) / 100,
    humanBones: {},
    bounds: box.isEmpty() ? undefined : { min: box.min.toArray(), max: box.max.toArray() },
    faces: [...new Set(meshes.flatMap(shapesOf).map(([name]) => name))],
    clips: root.animations
      .map((clip) => clipOf(clip, objects))
      .filter(({ channels, face }) => channels.length + face.length > 0),
    facts: { meshes: meshes.length },
  };
}
