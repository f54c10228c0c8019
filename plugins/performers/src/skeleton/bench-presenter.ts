import type { Presenter, PresenterContext } from '@sequoia/sdk/view';
import {
  BackSide,
  Color,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  SphereGeometry,
  type Texture,
} from 'three';
import { decodeAvatar, type Original } from '../avatar/decode-avatar';
import { borrowDouble } from '../avatar/green-room';
import { meshesIn } from '../avatar/meshes';
import { createSkinBounds } from '../avatar/skin-bounds';
import { of } from '../humanoid/human-pose';
import type { Performer, PerformerState } from '../model';
import { BENCH_ORIGIN, type Bench } from './bench';
import { FURTHEST } from './bench-camera';
import { outlineOf } from './outline';
import { type Subject, subjectOf } from './subject';

/** So that the skeleton stands out over it. */
const DIM = 0.45;

const clays = new WeakMap<Material, Material>();

/** It needs no lamps, since those of the stage may be dark, and are far away. */
function clayFor(
  material: Material & { map?: Texture | null; color?: Color },
  flatShading: boolean,
): Material {
  const { map = null, color = new Color() } = material;
  const clay =
    clays.get(material) ??
    new MeshMatcapMaterial({
      map,
      color: color.clone().multiplyScalar(DIM),
      alphaTest: 0.3,
      flatShading,
      vertexColors: material.vertexColors,
      side: DoubleSide,
    });
  clays.set(material, clay);
  return clay;
}

/** Stands a model on the bench, and returns the function that takes it off. */
function stand(
  { group, quality }: Pick<PresenterContext, 'group' | 'quality'>,
  original: Original,
  { file, build, toBench }: Subject,
): () => void {
  const loan = borrowDouble(original, quality);
  const { root, nodes } = loan.double;
  const worn = meshesIn(root).map((mesh) => ({ mesh, material: mesh.material }));
  for (const { mesh, material } of worn) {
    const clay = (one: Material): Material => clayFor(one, !mesh.geometry.hasAttribute('normal'));
    mesh.material = Array.isArray(material) ? material.map(clay) : clay(material);
  }
  const holder = new Group().add(root);
  const { positions, rotations } = outlineOf(file).tree;
  for (const [i, node] of nodes.entries()) {
    node?.position.copy(of(positions, i));
    node?.quaternion.copy(of(build?.rotations ?? rotations, i));
  }
  if (build) holder.applyMatrix4(build.toBody);
  holder.applyMatrix4(toBench);
  const backdrop = new Mesh(
    new SphereGeometry(FURTHEST * 2, 8, 6),
    new MeshBasicMaterial({ color: '#20232f', side: BackSide }),
  );
  group.position.copy(BENCH_ORIGIN);
  group.add(holder, backdrop);
  createSkinBounds(root, file)();
  return () => {
    for (const { mesh, material } of worn) mesh.material = material;
    loan.giveBack();
    group.clear();
    backdrop.geometry.dispose();
    backdrop.material.dispose();
  };
}

/** Draws a second copy of a performer's model, at rest and out of every other camera's sight, while the overlay is open for them. */
export function presentOnBench(
  bench: Bench,
  context: PresenterContext<Performer, PerformerState>,
): Presenter {
  const { object, media, redraw } = context;
  let shown: { subject: Subject; original: Original; remove(): void } | undefined;
  let wanted = false;
  const unsubscribe = bench.subscribe(() => {
    if (wanted !== (bench.state.object === object.id)) redraw();
  });
  return {
    update(world) {
      wanted = bench.state.object === object.id;
      const subject = wanted ? subjectOf(object, world) : undefined;
      const original = subject?.data.file ? media.decode(subject.data.file, decodeAvatar) : undefined;
      if (shown?.subject === subject && shown?.original === original) return;
      shown?.remove();
      shown = subject && original && { subject, original, remove: stand(context, original, subject) };
    },
    dispose() {
      unsubscribe();
      shown?.remove();
    },
  };
}
