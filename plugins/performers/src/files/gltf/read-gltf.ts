import { companionPath, type Rotation } from '@sequoia/sdk';
import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { readSprings } from '../../springs/read-springs';
import type { FileNode, ModelFile } from '../model-file';
import { NodeTree } from '../node-tree';
import { Accessors, type MeshoptDecode } from './accessors';
import { clipsOf, shapeNames } from './clips';
import { entry, type GltfDocument, isScenery, openDocument, refuseManyNodes } from './document';
import { vrmOf } from './vrm';

/** Those that a file may require. Whatever begins with `KHR_materials_` or `VRM` is allowed too. */
const EXTENSIONS = new Set([
  'KHR_draco_mesh_compression',
  'EXT_meshopt_compression',
  'KHR_meshopt_compression',
  'KHR_mesh_quantization',
  'EXT_mesh_gpu_instancing',
  'KHR_animation_pointer',
  'KHR_lights_punctual',
  'KHR_node_visibility',
  'KHR_texture_transform',
  'KHR_texture_basisu',
  'EXT_texture_webp',
  'EXT_texture_avif',
  'EXT_materials_bump',
]);

function fromDataUri(uri: string): Uint8Array {
  try {
    return Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  } catch {
    throw new Error('a buffer inside it is damaged');
  }
}

function pathOf(uri: string): string {
  const path = companionPath(uri);
  if (path === undefined)
    throw new Error(
      `it asks for ${uri.slice(0, 80)}, but only buffers and pictures in its own folder are read`,
    );
  return path;
}

function buffersOf(
  { buffers }: GltfDocument,
  binary: Uint8Array | undefined,
  companion: (uri: string) => Uint8Array,
): (Uint8Array | undefined)[] {
  return buffers.map(({ uri, byteLength }, i) => {
    if (uri === undefined && i > 0) return undefined;
    const inside = uri === undefined || /^data:/i.test(uri);
    const bytes = uri === undefined ? binary : inside ? fromDataUri(uri) : companion(pathOf(uri));
    if (bytes && bytes.length < byteLength)
      throw new Error(
        `${inside ? 'the file' : uri} is cut short: it has ${bytes.length} of ${byteLength} bytes`,
      );
    return bytes;
  });
}

async function meshoptFor({ bufferViews }: GltfDocument): Promise<MeshoptDecode | undefined> {
  if (
    !bufferViews.some(
      ({ extensions }) => extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression,
    )
  )
    return undefined;
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  await MeshoptDecoder.ready;
  return MeshoptDecoder.decodeGltfBuffer;
}

function nodesOf(document: GltfDocument): FileNode[] {
  const nodes = document.nodes.map(({ name, matrix, ...parts }, i): FileNode => {
    const position = new Vector3(...parts.translation);
    const rotation = new Quaternion(...parts.rotation);
    const scale = new Vector3(...parts.scale);
    if (matrix) new Matrix4().fromArray(matrix).decompose(position, rotation, scale);
    return {
      name: name || `Node ${i}`,
      parent: -1,
      position: position.toArray(),
      rotation: rotation.normalize().toArray() as Rotation,
      scale: scale.toArray(),
      joint: false,
    };
  });
  for (const [parent, { children }] of document.nodes.entries())
    for (const child of children) {
      const node = entry(nodes, child, 'node');
      if (node.parent >= 0 && node.parent !== parent)
        throw new Error(`its node "${node.name}" has two parents`);
      node.parent = parent;
    }
  for (const { joints } of document.skins)
    for (const joint of joints) entry(nodes, joint, 'node').joint = true;
  return nodes;
}

function boundsOf(document: GltfDocument, tree: NodeTree, accessors: Accessors): ModelFile['bounds'] {
  const bounds = new Box3();
  const shown = document.scenes[document.scene]?.nodes;
  for (const [node, { mesh, skin }] of document.nodes.entries()) {
    if (mesh === undefined || (shown && !tree.path(node).some((above) => shown.includes(above)))) continue;
    // A skinned mesh is where its joints put it, whatever its own node says.
    const { joints = [], inverseBindMatrices } =
      skin === undefined ? {} : entry(document.skins, skin, 'skin');
    const matrix = tree.matrix(joints[0] ?? node);
    if (inverseBindMatrices !== undefined) {
      const binds = accessors.read(inverseBindMatrices);
      if (binds.length < joints.length * 16) throw new Error(`skin ${skin} has fewer matrices than joints`);
      if (joints.length > 0) matrix.multiply(new Matrix4().fromArray(binds));
    }
    for (const { attributes } of entry(document.meshes, mesh, 'mesh').primitives)
      if (attributes.POSITION !== undefined)
        bounds.union(new Box3().setFromArray(accessors.corners(attributes.POSITION)).applyMatrix4(matrix));
  }
  return bounds.isEmpty() ? undefined : { min: bounds.min.toArray(), max: bounds.max.toArray() };
}

function contentsOf(document: GltfDocument, json: unknown, accessors: Accessors): ModelFile {
  refuseManyNodes(document.nodes);
  const nodes = nodesOf(document);
  const vrm = vrmOf(document);
  const shapes = document.meshes.flatMap((_, mesh) => shapeNames(document, mesh));
  return {
    ...vrm,
    nodes,
    metres: 1,
    bounds: boundsOf(document, new NodeTree(nodes), accessors),
    faces: [...new Set([...vrm.faces, ...shapes])],
    clips: clipsOf(document, accessors),
    springs: readSprings(json),
    facts: { ...vrm.facts, meshes: document.meshes.length },
  };
}

/** Reads glTF, GLB, VRM and VRMA. three's loader needs a DOM and decodes every mesh, so windows alone use it. */
export async function readGltf(
  bytes: Uint8Array,
  companion: (uri: string) => Uint8Array,
): Promise<ModelFile> {
  const { document, json, binary } = openDocument(bytes);
  const unknown = document.extensionsRequired.find(
    (name) => !EXTENSIONS.has(name) && !/^(?:KHR_materials_|VRM)/.test(name),
  );
  if (unknown) throw new Error(`it needs the glTF extension ${unknown}, which is not supported`);
  const accessors = new Accessors(
    document,
    buffersOf(document, binary, companion),
    await meshoptFor(document),
  );
  try {
    return contentsOf(document, json, accessors);
  } catch (error) {
    if (!isScenery(json)) throw error;
    const unfit = (error as Error).message;
    return { kind: 'gltf', nodes: [], humanBones: {}, bounds: undefined, faces: [], clips: [], unfit };
  }
}
