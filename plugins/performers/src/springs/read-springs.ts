import { type Vec3, z } from '@sequoia/sdk';

/** In its node's own space. A sphere is a capsule whose ends meet. */
export type FileCollider = { node: number; offset: Vec3 } & (
  | { shape: 'capsule'; tail: Vec3; radius: number; inside: boolean }
  | { shape: 'plane'; normal: Vec3 }
);

export interface FileSpring {
  node: number;
  /** The node at its far end; −1 if it is the last of a chain. */
  tail: number;
  /** The node whose own travel doesn't stir it; −1 for none. */
  center: number;
  stiffness: number;
  drag: number;
  gravity: number;
  gravityDir: Vec3;
  radius: number;
  colliders: number[];
}

/** A VRM's own spring bones, in one form for 0.x and 1.0. */
export interface FileSprings {
  joints: FileSpring[];
  colliders: FileCollider[];
}

const amount = (usual: number, most = 100): z.ZodType<number> =>
  z
    .number()
    .transform((value) => Math.max(0, Math.min(most, value)))
    .catch(usual);
const index = z.int().catch(-1);
const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.array(item).catch([]);
const vector = (...usual: [number, number, number]): z.ZodType<Vec3> =>
  z.tuple([z.number(), z.number(), z.number()]).catch(usual);
const part = z.number().catch(0);
const xyz = z.object({ x: part, y: part, z: part });

const round = z.object({
  offset: vector(0, 0, 0),
  tail: vector(0, 0, 0),
  radius: amount(0),
  inside: z.boolean().catch(false),
});
const shapes = z.object({
  sphere: round.optional(),
  capsule: round.optional(),
  plane: z.object({ offset: vector(0, 0, 0), normal: vector(0, 0, 1) }).optional(),
});

const version1 = z.object({
  colliders: list(
    z.object({
      node: index,
      shape: shapes.catch({}),
      extensions: z
        .object({ VRMC_springBone_extended_collider: z.object({ shape: shapes }) })
        .optional()
        .catch(undefined),
    }),
  ),
  colliderGroups: list(z.object({ colliders: list(index) })),
  springs: list(
    z.object({
      center: index,
      colliderGroups: list(index),
      joints: list(
        z.object({
          node: index,
          stiffness: amount(1),
          dragForce: amount(0.5, 1),
          gravityPower: amount(0),
          gravityDir: vector(0, -1, 0),
          hitRadius: amount(0),
        }),
      ),
    }),
  ),
});

const version0 = z.object({
  colliderGroups: list(
    z.object({
      node: index,
      colliders: list(z.object({ offset: xyz.catch({ x: 0, y: 0, z: 0 }), radius: amount(0) })),
    }),
  ),
  boneGroups: list(
    z.object({
      bones: list(index),
      center: index,
      colliderGroups: list(index),
      // So spelt in the specification.
      stiffiness: amount(1),
      dragForce: amount(0.4, 1),
      gravityPower: amount(0),
      gravityDir: xyz.catch({ x: 0, y: -1, z: 0 }),
      hitRadius: amount(0),
    }),
  ),
});

const gltf = z.object({
  nodes: list(z.object({ children: list(index) })),
  extensions: z.object({
    VRMC_springBone: version1.optional().catch(undefined),
    VRM: z.object({ secondaryAnimation: version0 }).optional().catch(undefined),
  }),
});

function fromVersion1({ colliders, colliderGroups, springs }: z.output<typeof version1>): FileSprings {
  return {
    colliders: colliders.map(({ node, shape, extensions }): FileCollider => {
      const { sphere, capsule, plane } = extensions?.VRMC_springBone_extended_collider.shape ?? shape;
      if (sphere) return { node, shape: 'capsule', ...sphere, tail: sphere.offset };
      if (capsule) return { node, shape: 'capsule', ...capsule };
      // One with no shape keeps its place in the list, and is on no node.
      return { node: plane ? node : -1, shape: 'plane', offset: [0, 0, 0], normal: [0, 0, 1], ...plane };
    }),
    joints: springs.flatMap(({ joints, center, colliderGroups: groups }) => {
      const colliders = groups.flatMap((group) => colliderGroups[group]?.colliders ?? []);
      return joints.slice(0, -1).map((joint, i) => ({
        node: joint.node,
        tail: joints[i + 1]?.node ?? -1,
        center,
        stiffness: joint.stiffness,
        drag: joint.dragForce,
        gravity: joint.gravityPower,
        gravityDir: joint.gravityDir,
        radius: joint.hitRadius,
        colliders,
      }));
    }),
  };
}

function fromVersion0(
  { colliderGroups, boneGroups }: z.output<typeof version0>,
  nodes: readonly { children: number[] }[],
): FileSprings {
  const colliders: FileCollider[] = [];
  const groups = colliderGroups.map(({ node, colliders: spheres }) =>
    spheres.map(({ offset: { x, y, z }, radius }) => {
      // These offsets are in Unity's axes.
      const offset: Vec3 = [x, y, -z];
      return colliders.push({ node, shape: 'capsule', offset, tail: offset, radius, inside: false }) - 1;
    }),
  );
  const joints = boneGroups.flatMap((group) => {
    const hanging = new Set(group.bones);
    for (const node of hanging) for (const child of nodes[node]?.children ?? []) hanging.add(child);
    const { x, y, z } = group.gravityDir;
    const met = group.colliderGroups.flatMap((one) => groups[one] ?? []);
    return [...hanging].map(
      (node): FileSpring => ({
        node,
        tail: nodes[node]?.children[0] ?? -1,
        center: group.center,
        stiffness: group.stiffiness,
        drag: group.dragForce,
        gravity: group.gravityPower,
        gravityDir: [x, y, z],
        radius: group.hitRadius,
        colliders: met,
      }),
    );
  });
  return { joints, colliders };
}

/** From a glTF's JSON. A value that makes no sense is taken as left out, since a model can do without its springs. */
export function readSprings(json: unknown): FileSprings | undefined {
  const { data } = gltf.safeParse(json);
  if (data?.extensions.VRMC_springBone) return fromVersion1(data.extensions.VRMC_springBone);
  return data?.extensions.VRM && fromVersion0(data.extensions.VRM.secondaryAnimation, data.nodes);
}
