import { BONE, type HumanBone } from '../../humanoid/bones';
import { OLD_PRESETS } from '../../humanoid/old-presets';
import type { ModelFile } from '../model-file';
import { entry, type GltfDocument } from './document';

/** VRM 0.x's names, where 1.0 changed them. */
const OLD_THUMBS = new Map(
  ['left', 'right'].flatMap((side): [string, string][] => [
    [`${side}ThumbProximal`, `${side}ThumbMetacarpal`],
    [`${side}ThumbIntermediate`, `${side}ThumbProximal`],
  ]),
);

type Declared = [bone: string, node: number | undefined][];

function humanBonesOf({ nodes }: GltfDocument, declared: Declared, old: boolean): ModelFile['humanBones'] {
  // Drafts of 1.0 still had the old thumbs.
  const renames = old || declared.some(([bone]) => bone.endsWith('ThumbIntermediate'));
  const bones: ModelFile['humanBones'] = {};
  for (const [written, node = -1] of declared) {
    const bone = (renames && OLD_THUMBS.get(written)) || written;
    if (node < 0 || !Object.hasOwn(BONE, bone)) continue;
    entry(nodes, node, 'node');
    bones[bone as HumanBone] ??= node;
  }
  return bones;
}

/** What the VRM extensions say. Its `faces` are the expressions that move something. */
export function vrmOf(document: GltfDocument): Pick<ModelFile, 'kind' | 'humanBones' | 'faces' | 'facts'> {
  const { VRM, VRMC_vrm, VRMC_vrm_animation, VRMC_springBone } = document.extensions;
  const current = VRMC_vrm ?? (VRM ? undefined : VRMC_vrm_animation);
  if (current) {
    const version = current.specVersion || '1.0';
    if (!version.startsWith('1.'))
      throw new Error(`it is VRM ${version.slice(0, 20)}, and only 0.x and 1.0 can be read`);
    const declared: Declared = Object.entries(current.humanoid?.humanBones ?? {}).map(([bone, at]) => [
      bone,
      at?.node,
    ]);
    const humanBones = humanBonesOf(document, declared, false);
    if (!VRMC_vrm) {
      const faces = Object.keys({ ...current.expressions?.preset, ...current.expressions?.custom });
      return { kind: 'vrma', humanBones, faces, facts: { version } };
    }
    const faces = Object.entries({ ...VRMC_vrm.expressions?.preset, ...VRMC_vrm.expressions?.custom })
      .filter(([, binds]) => Object.values(binds).some(({ length }) => length > 0))
      .map(([name]) => name);
    const springs = VRMC_springBone?.springs.length ?? 0;
    return { kind: 'vrm', humanBones, faces, facts: { version, expressions: faces, springs } };
  }
  if (!VRM) return { kind: 'gltf', humanBones: {}, faces: [] };
  const declared: Declared = (VRM.humanoid?.humanBones ?? []).map(({ bone, node }) => [bone, node]);
  const faces = (VRM.blendShapeMaster?.blendShapeGroups ?? [])
    .filter(({ binds, materialValues }) => binds.length + materialValues.length > 0)
    .map(({ name, presetName }) => OLD_PRESETS.get(presetName) ?? name);
  const springs = VRM.secondaryAnimation?.boneGroups.flatMap(({ bones }) => bones).length ?? 0;
  return {
    kind: 'vrm',
    humanBones: humanBonesOf(document, declared, true),
    faces,
    facts: { version: '0.x', expressions: faces, springs },
  };
}
