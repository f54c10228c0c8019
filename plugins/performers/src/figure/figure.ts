import { Bone, Group, Matrix4, Skeleton, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { Performer } from '../model';
import { FIGURE_HEIGHT } from '../motion/skeleton';
import type { Puppet } from '../puppet';
import { type BoneName, poseBones, REST, SIDES } from './bones';
import { createFace } from './face';
import { addHair } from './hairstyles';
import { addFace, addSkull } from './head';
import { addArm, addLeg } from './limbs';
import { Sculpture } from './sculpture';
import { createToonMaterial } from './toon';
import { addTorso } from './torso';
import { costumeOf } from './wardrobe';

/** The face is a group of its own, so that only its pixels pay for drawing the features. */
function sculpt(performer: Performer): SkinnedMesh['geometry'] {
  const costume = costumeOf(performer);
  const sculpture = new Sculpture();
  addHair(sculpture, performer);
  for (const side of SIDES) addArm(sculpture, side, costume);
  addSkull(sculpture, costume.skin);
  addTorso(sculpture, costume);
  for (const side of SIDES) addLeg(sculpture, side, costume);
  const body = sculpture.indexCount;
  addFace(sculpture, costume.skin);
  const geometry = sculpture.toGeometry();
  geometry.addGroup(0, body, 0);
  geometry.addGroup(body, sculpture.indexCount - body, 1);
  return geometry;
}

export function createFigure(performer: Performer): Puppet {
  const face = createFace(performer);
  const mesh = new SkinnedMesh(sculpt(performer), [createToonMaterial(), face.material]);
  const bones = new Map<BoneName, Bone>();
  for (const name of REST.keys())
    bones.set(name, Object.assign(new Bone(), { name, matrixAutoUpdate: false }));
  const inverses = [...REST.values()].map(([x, y, z]) => new Matrix4().makeTranslation(-x, -y, -z));
  mesh.add(...bones.values());
  mesh.bind(new Skeleton([...bones.values()], inverses), new Matrix4());
  const bounds = new Sphere(new Vector3(), 1.15);
  mesh.boundingSphere = bounds;
  const size = performer.height / FIGURE_HEIGHT;
  const root = new Group().add(mesh);
  root.scale.setScalar(size);

  return {
    root,
    dispose: () => mesh.skeleton.dispose(),
    strike(pose, joints, earlier) {
      face.show(pose);
      poseBones(joints, earlier(), size, (name, { at, x, y, z }) => {
        if (name === 'hips') bounds.center.set(...at);
        const bone = bones.get(name);
        if (!bone) return;
        bone.matrix.fromArray([...x, 0, ...y, 0, ...z, 0, ...at, 1]);
        bone.matrixWorldNeedsUpdate = true;
      });
    },
  };
}
