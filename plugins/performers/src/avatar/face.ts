import {
  VRMExpression,
  type VRMExpressionBind,
  VRMExpressionManager,
  VRMExpressionMaterialColorBind,
  VRMExpressionMorphTargetBind,
  VRMExpressionTextureTransformBind,
} from '@pixiv/three-vrm';
import type { Material, Mesh } from 'three';
import type { SceneCopy } from './copy-scene';
import type { Original } from './decode-avatar';
import { meshesIn } from './meshes';
import { aliasesAmong, plain } from './shape-aliases';

export interface Face {
  /** Weights go over what the meshes' blend shapes have already, and the larger wins. */
  show(...weights: ReadonlyMap<string, number>[]): void;
}

function rebind(
  bind: VRMExpressionBind,
  { twins }: SceneCopy,
  materials: ReadonlyMap<Material, Material>,
): VRMExpressionBind | undefined {
  if (bind instanceof VRMExpressionMorphTargetBind) {
    const primitives = bind.primitives.flatMap((mesh) => (twins.get(mesh) as Mesh | undefined) ?? []);
    return new VRMExpressionMorphTargetBind({ primitives, index: bind.index, weight: bind.weight });
  }
  const tints = bind instanceof VRMExpressionMaterialColorBind;
  if (!tints && !(bind instanceof VRMExpressionTextureTransformBind)) return undefined;
  const material = materials.get(bind.material);
  if (!material) return undefined;
  return tints
    ? new VRMExpressionMaterialColorBind({ ...bind, material })
    : new VRMExpressionTextureTransformBind({ ...bind, material });
}

/** `materials` has the copy's version of each of the original's. */
export function createFace(
  original: Original,
  copy: SceneCopy,
  materials: ReadonlyMap<Material, Material>,
): Face {
  const meshes = meshesIn(copy.root).filter(({ morphTargetInfluences }) => morphTargetInfluences);
  const shapes = new Map<string, VRMExpressionBind[]>();
  for (const mesh of meshes) {
    for (const [name, index] of Object.entries(mesh.morphTargetDictionary ?? {})) {
      const bind = new VRMExpressionMorphTargetBind({ primitives: [mesh], index, weight: 1 });
      shapes.set(name, [...(shapes.get(name) ?? []), bind]);
    }
  }

  const manager = new VRMExpressionManager();
  const expressions = new Map<string, VRMExpression>();
  const add = (name: string, binds: readonly VRMExpressionBind[], rules?: VRMExpression): void => {
    if (binds.length === 0 || expressions.has(name)) return;
    const expression = new VRMExpression(name);
    const { isBinary, overrideBlink, overrideLookAt, overrideMouth } = rules ?? expression;
    Object.assign(expression, { isBinary, overrideBlink, overrideLookAt, overrideMouth });
    for (const bind of binds) expression.addBind(bind);
    expressions.set(name, expression);
    manager.registerExpression(expression);
  };
  for (const declared of original.expressions?.expressions ?? []) {
    const binds = declared.binds.flatMap((bind) => rebind(bind, copy, materials) ?? []);
    add(declared.expressionName, binds, declared);
  }
  for (const [name, aliases] of aliasesAmong([...shapes.keys()]))
    add(
      name,
      aliases.flatMap((alias) => shapes.get(alias) ?? []),
    );

  // Senders of captured motion spell ARKit's names in either case, and know nothing of an exporter's prefix.
  const spellings = new Map([...shapes.keys(), ...expressions.keys()].map((name) => [plain(name), name]));
  const spelt = (name: string): string =>
    expressions.has(name) || shapes.has(name) ? name : (spellings.get(name.toLowerCase()) ?? name);

  const morphs = meshes.map(({ morphTargetInfluences: now = [] }) => ({ now, below: [...now] }));
  return {
    show(...lists) {
      for (const { now, below } of morphs) {
        for (let i = 0; i < now.length; i++) below[i] = now[i] as number;
        now.fill(0);
      }
      manager.resetValues();
      for (const weights of lists) {
        for (const [name, weight] of weights) {
          const expression = expressions.get(spelt(name));
          if (expression) expression.weight = Math.min(1, Math.max(expression.weight, weight));
        }
      }
      manager.update();
      for (const weights of lists) {
        for (const [name, weight] of weights)
          if (!expressions.has(spelt(name)))
            for (const bind of shapes.get(spelt(name)) ?? []) bind.applyWeight(weight);
      }
      for (const { now, below } of morphs) {
        for (let i = 0; i < now.length; i++) {
          const [asked, had] = [now[i] as number, below[i] as number];
          now[i] = asked > 0 ? Math.max(had, Math.min(1, asked)) : had;
        }
      }
    },
  };
}
