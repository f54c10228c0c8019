import { readGltf } from './gltf/read-gltf';
import { MAX_SECONDS } from './limits';
import type { ModelFile } from './model-file';
import { readBvh } from './read-bvh';
import { recogniseBones } from './recognition/recognise';
import { withUniqueNames } from './unique-names';

/** `bytes` gives the file's own, or those of a file that it refers to. Throws the cause if it can't be read. */
export async function readModel(name: string, bytes: (companion?: string) => Uint8Array): Promise<ModelFile> {
  const own = bytes();
  if (own.length === 0) throw new Error('the file is empty');
  const file = /\.bvh$/i.test(name) ? readBvh(own) : await readGltf(own, bytes);
  if (file.clips.some(({ seconds }) => !(seconds <= MAX_SECONDS)))
    throw new Error('it has a clip of more than 24 hours');
  const title = name.replace(/^.*[\\/]|\.[^.]*$/g, '') || 'Clip';
  return {
    ...file,
    nodes: withUniqueNames(file.nodes),
    humanBones: Object.keys(file.humanBones).length > 0 ? file.humanBones : recogniseBones(file.nodes),
    clips: withUniqueNames(file.clips.map((clip) => ({ ...clip, name: clip.name.trim() || title }))),
  };
}
