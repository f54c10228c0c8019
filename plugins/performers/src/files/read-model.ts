import { readGltf } from './gltf/read-gltf';
import { MAX_SECONDS } from './limits';
import type { ModelFile } from './model-file';
import { readBvh } from './read-bvh';
import { recogniseBones } from './recognition/recognise';
import { joinRigify } from './recognition/rigify';
import { withUniqueNames } from './unique-names';

/** Whether the graphics card could hold it. */
const isSingle = (value: number): boolean => Number.isFinite(Math.fround(value));

async function parse(
  name: string,
  own: Uint8Array,
  companion: (path: string) => Uint8Array,
): Promise<ModelFile> {
  if (/\.bvh$/i.test(name)) return readBvh(own);
  if (/\.fbx$/i.test(name)) return (await import('./fbx/read-fbx')).readFbx(own);
  return readGltf(own, companion);
}

/** `bytes` gives the file's own, or those of a file that it refers to. Throws the cause if it can't be read. */
export async function readModel(name: string, bytes: (companion?: string) => Uint8Array): Promise<ModelFile> {
  const own = bytes();
  if (own.length === 0) throw new Error('the file is empty');
  if (String.fromCharCode(...own.subarray(0, 23)) === 'version https://git-lfs')
    throw new Error('it is only a Git LFS pointer to the real file');
  const parsed = await parse(name, own, bytes);
  const declared = Object.keys(parsed.humanBones).length > 0;
  const file = declared ? parsed : joinRigify(parsed);
  const damaged = file.nodes.find(
    ({ position, rotation, scale }) => ![...position, ...rotation, ...scale].every(isSingle),
  );
  if (damaged) throw new Error(`the place of its node "${damaged.name}" is not a number`);
  if (file.bounds && ![...file.bounds.min, ...file.bounds.max].every(isSingle))
    throw new Error('some of its points are not numbers');
  if (file.clips.some(({ seconds }) => !(seconds <= MAX_SECONDS)))
    throw new Error('it has a clip of more than 24 hours');
  const title = name.replace(/^.*[\\/]|\.[^.]*$/g, '') || 'Clip';
  return {
    ...file,
    nodes: withUniqueNames(file.nodes),
    humanBones: declared ? file.humanBones : recogniseBones(file.nodes),
    clips: withUniqueNames(file.clips.map((clip) => ({ ...clip, name: clip.name.trim() || title }))),
  };
}
