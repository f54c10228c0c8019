import {
  type VRMExpressionManager,
  type VRMHumanoid,
  VRMHumanoidLoaderPlugin,
  VRMLoaderPlugin,
  type VRMLookAt,
  type VRMNodeConstraintManager,
  VRMUtils,
} from '@pixiv/three-vrm';
import type { Decoder, ModelScene } from '@sequoia/sdk/view';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { meshesIn } from './meshes';

/** A model as it was loaded. All who show it share it, so it is only ever copied. */
export interface Original extends Pick<ModelScene, 'root' | 'nodes'> {
  expressions: VRMExpressionManager | undefined;
  gaze: VRMLookAt['applier'] | undefined;
  constraints: VRMNodeConstraintManager | undefined;
}

const MOST_VERTICES = 1_000_000;
const MOST_MESHES = 2000;
/** How long the window's thread is kept at a time. */
const SLICE_MS = 8;

const SKIPPED = { afterRoot: async () => {} } as never;

function vrmPlugin(parser: GLTFParser): VRMLoaderPlugin {
  const humanoid = new VRMHumanoidLoaderPlugin(parser);
  const declared = humanoid.afterRoot.bind(humanoid);
  // Bones that the file doesn't declare can be mapped by hand. Only its gaze is then lost.
  humanoid.afterRoot = (gltf) =>
    declared(gltf).catch(() => void Object.assign(gltf.userData, { vrmHumanoid: null }));
  // Springs are simulated from the file's reading, and nothing here is seen in the first person.
  return new VRMLoaderPlugin(parser, {
    humanoidPlugin: humanoid,
    springBonePlugin: SKIPPED,
    firstPersonPlugin: SKIPPED,
    metaPlugin: SKIPPED,
  });
}

export const decodeAvatar: Decoder<Original> = async (file) => {
  const { root, nodes, userData } = await file.scene(vrmPlugin);
  const humanoid = userData.vrmHumanoid as VRMHumanoid | null | undefined;
  const expressions = (userData.vrmExpressionManager ?? undefined) as Original['expressions'];
  // three-vrm adds these to the scene for its own way of posing.
  for (const added of [humanoid?.normalizedHumanBonesRoot, ...(expressions?.expressions ?? [])])
    added?.removeFromParent();
  const meshes = meshesIn(root);
  if (meshes.length === 0) throw new Error('it has no surfaces to show');
  if (meshes.length > MOST_MESHES)
    throw new Error(`it has ${meshes.length} meshes, and a performer may have ${MOST_MESHES}`);

  let [vertices, since] = [0, performance.now()];
  for (const mesh of meshes) {
    // VRM 0.x names blend shapes on the primitive, where three doesn't look.
    const names: unknown = mesh.geometry.userData.targetNames;
    if (Array.isArray(names))
      mesh.morphTargetDictionary = Object.fromEntries(names.map((name, i) => [name, i]));
    // VRoid gives each primitive all the vertices of its mesh, and each would get a copy of every blend shape.
    if (humanoid && mesh.children.length === 0) VRMUtils.removeUnnecessaryVertices(mesh);
    vertices += mesh.geometry.attributes.position?.count ?? 0;
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  }
  if (vertices > MOST_VERTICES)
    throw new Error(`it has ${vertices} vertices, and a performer may have ${MOST_VERTICES}`);

  return {
    root,
    nodes,
    expressions,
    gaze: (userData.vrmLookAt as VRMLookAt | null)?.applier,
    constraints: (userData.vrmNodeConstraintManager ?? undefined) as Original['constraints'],
  };
};
