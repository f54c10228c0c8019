import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VRMSpringBoneLoaderPlugin } from '@pixiv/three-vrm';
import { seconds, ticks } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Group, Object3D, type Quaternion, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { openDocument } from '../files/gltf/document';
import { humanoidGlb, JOINTS } from '../files/humanoid.fixture';
import { createJoints, solveJoints } from '../humanoid/body';
import { createPose } from '../humanoid/human-pose';
import plugin from '../main';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';
import { buildOf } from '../skeleton/build';
import { TAILED } from '../skeleton/nameless.fixture';
import { planSprings } from './plan';
import { readSprings } from './read-springs';
import { createSprings } from './springs';

const PONYTAIL = [{ root: 'Tail0', drag: 0.2, stiffness: 0.5 }];
const DANCE = ['spin', 'jump', 'hook'];

/** A performer who dances from 1 s on, and plain nodes that stand for what is drawn. */
async function stage(
  data = {},
  { bytes = humanoidGlb({ joints: TAILED }), moves = DANCE, name = 'a.glb' } = {},
) {
  const rehearsal = new Rehearsal();
  const handles = rehearsal.load('performers', plugin);
  const file = await rehearsal.addMedia(name, bytes);
  const object = rehearsal.addObject(handles.performer, { file, springs: PONYTAIL, ...data });
  for (const [i, move] of moves.entries())
    rehearsal.addSection(
      object,
      handles.dance,
      { start: seconds(1 + i * 2), end: seconds(3.3 + i * 2) },
      { move },
    );
  const { world } = rehearsal;
  const build = buildOf(object.data, world);
  const root = new Group();
  root.applyMatrix4(build.toBody);
  const nodes = build.file.nodes.map(({ name }) => Object.assign(new Object3D(), { name }));
  for (const [i, { parent, position, scale }] of build.file.nodes.entries()) {
    (nodes[parent] ?? root).add(nodes[i]);
    nodes[i].position.fromArray(position);
    nodes[i].quaternion.copy(build.rotations[i]);
    nodes[i].scale.fromArray(scale);
  }
  const swing = createSprings(object);
  const turns = () => nodes.map(({ quaternion }) => quaternion.clone());
  const draw = (seen = world) => {
    const pose = poseAt(object, object.state, world, world.time, createPose());
    return swing(seen, nodes, solveJoints(bodyOf(object.data, world), pose, createJoints()));
  };
  return {
    ...handles,
    rehearsal,
    object,
    build,
    draw,
    turns,
    rest: turns(),
    /** With the body left in its T-pose. */
    at: (node: string) => root.getObjectByName(node).getWorldPosition(new Vector3()),
    /** Draws a frame at a time in seconds. Frames of one pass were played, and a new pass is a seek. */
    frame(time: number, pass = 0) {
      rehearsal.seek(seconds(time));
      draw(Object.create(world, { pass: { value: pass } }));
      return turns();
    },
  };
}

/** The most that any node's rotations differ, in degrees. */
const apart = (a: Quaternion[], b: Quaternion[]) =>
  (Math.max(...a.map((one, i) => one.angleTo(b[i]))) * 180) / Math.PI;
const frames = (fps: number, from: number, to: number) =>
  Array.from(
    { length: Math.round(Math.abs(to - from) * fps) + 1 },
    (_, i) => from + (Math.sign(to - from) * i) / fps,
  );

/** Has the performer's place follow a function of seconds, as keyframes would. */
function travel({ object }, place) {
  const stateAt = object.stateAt.bind(object);
  object.stateAt = (time) => ({ ...stateAt(time), ...place(time / seconds(1)) });
}

describe('time', () => {
  test('24, 30 and 60 frames a second, uneven frames and 4× speed agree at the same instants', async () => {
    const instants = [1.5, 2, 2.5, 3, 3.5, 3.512];
    const uneven = frames(7, 0, 3.4).map((time, i) => time + (i === 0 ? 0 : 0.06 * Math.sin(i * i)));
    const results = [];
    for (const times of [
      frames(60, 0, 3.5),
      frames(30, 0, 3.5),
      frames(24, 0, 3.5),
      frames(6, 0, 3.5),
      uneven,
    ]) {
      const { frame, rest } = await stage();
      const all = [...times, ...instants].sort((a, b) => a - b).map((time) => ({ time, turns: frame(time) }));
      const seen = instants.map((instant) => all.find(({ time }) => time === instant).turns);
      expect(apart(seen[1], rest)).toBeGreaterThan(10);
      results.push(seen.flat().map((turn) => turn.toArray()));
    }
    for (const result of results) expect(result).toEqual(results[0]);
  });

  test('a seek gives the same for the same time, and nearly what playing there gives', async () => {
    const { frame, rest } = await stage();
    const first = frame(4.21, 1);
    for (const time of frames(30, 0, 4.2)) frame(time, 2);
    const played = frame(4.21, 2);
    expect(frame(4.21, 3)).toEqual(first);
    frame(4.2, 4);
    expect(frame(4.21, 5)).toEqual(first);
    expect(apart(first, rest)).toBeGreaterThan(10);
    expect(apart(first, played)).toBeLessThan(2);
  });

  test('an edit settles it afresh while the show stands still, and doesn’t make it jump in play', async () => {
    const loose = { springs: [{ root: 'Tail0', drag: 0.02, stiffness: 0.1 }] };
    const [edited, left] = [await stage(loose), await stage(loose)];
    const rename = (name) => edited.rehearsal.edit(({ song }) => Object.assign(song, { name }));
    for (const time of frames(10, 0, 4)) {
      rename(`${time}`);
      expect(edited.frame(time)).toEqual(left.frame(time));
    }
    const played = left.frame(4);
    rename('still');
    expect(edited.frame(4)).toEqual(left.frame(4, 1));
    expect(apart(edited.turns(), played)).toBeGreaterThan(1);
  });

  test('no frame takes more than a pre-roll of poses, and a frame of play takes those of its steps', async () => {
    const { frame, object } = await stage();
    const asked = vi.spyOn(object, 'stateAt');
    const cost = (time, pass) => {
      asked.mockClear();
      frame(time, pass);
      return asked.mock.calls.length;
    };
    for (const [time, pass] of [
      [5, 0],
      [170, 0],
      [2, 0],
      [3, 1],
    ])
      expect(cost(time, pass)).toBe(61);
    expect([cost(3, 1), cost(3.1, 1), cost(3, 1)]).toEqual([0, 6, 6]);
  });

  test('in reverse it swings on smoothly', async () => {
    const { frame, rest } = await stage({ springs: [{ root: 'Tail0' }] }, { moves: ['sway'] });
    // The first frames turn back from a pre-roll, which runs forwards.
    const seen = frames(120, 3, 2)
      .map((time) => frame(time))
      .slice(4);
    expect(Math.max(...seen.map((turns) => apart(turns, rest)))).toBeGreaterThan(2);
    expect(Math.max(...seen.slice(1).map((turns, i) => apart(turns, seen[i])))).toBeLessThan(1);
  });
});

describe('travel', () => {
  const still = { moves: [] };
  const trail = async (data, place) => {
    const solo = await stage(data, still);
    travel(solo, place);
    solo.frame(2);
    return solo.at('Tail3').sub(solo.at('Tail0'));
  };

  test('hair trails a performer who crosses the stage, whichever way they face', async () => {
    const across = (time) => ({ position: [time, 0, 0] });
    expect(Math.abs((await trail({}, () => ({}))).x)).toBeLessThan(0.05);
    expect((await trail({}, across)).x).toBeLessThan(-0.1);
    expect((await trail({ rotation: [0, 180, 0] }, across)).x).toBeGreaterThan(0.1);
  });

  test('it swings alike at any height and scale', async () => {
    const usual = await trail({}, (time) => ({ position: [time, 0, 0] }));
    for (const [height, scale] of [
      [0.34, [1, 1, 1]],
      [5, [3, 3, 3]],
      [1.7, [0.01, 2, 1]],
    ]) {
      const speed = (height / 1.7) * scale[0];
      const other = await trail({ height, scale }, (time) => ({ position: [time * speed, 0, 0] }));
      expect(other.distanceTo(usual)).toBeLessThan(1e-6);
    }
  });

  test('a teleport doesn’t stir it', async () => {
    const stayed = await trail({}, () => ({}));
    const jumped = await trail({}, (time) => ({ position: [time > 1.95 ? 900 : 0, 0, 0] }));
    expect(jumped.distanceTo(stayed)).toBeLessThan(0.005);
  });

  test('a file in centimetres, with turned and mirrored bones, swings like a plain one', async () => {
    const edit = ({ nodes, scenes }) => {
      for (const node of nodes)
        if (node.translation) node.translation = node.translation.map((part) => part * 100);
      scenes[0].nodes[0] = nodes.push({ name: 'Armature', scale: [0.01, 0.01, 0.01], children: [0] }) - 1;
      const [head, first] = ['Head', 'Tail0'].map((name) => nodes.findIndex((node) => node.name === name));
      const half = Math.SQRT1_2;
      nodes[head].children = [
        nodes.push({ name: 'Clip', scale: [-1, 1, 1], rotation: [0, half, 0, half], children: [first] }) - 1,
      ];
      nodes[first].translation = [-16, 10, 0];
      for (const mesh of nodes) delete mesh.skin;
    };
    const tips = [];
    for (const options of [{}, { edit }]) {
      const solo = await stage({}, { ...still, bytes: humanoidGlb({ joints: TAILED, ...options }) });
      travel(solo, (time) => ({ position: [time, 0, time / 2] }));
      solo.frame(2);
      tips.push(solo.at('Tail3'));
    }
    expect(tips[0].x).toBeLessThan(-0.1);
    expect(tips[1].distanceTo(tips[0])).toBeLessThan(1e-4);
  });
});

describe('chains', () => {
  test('a pinned node keeps to its parent, and what hangs from it swings', async () => {
    const { frame, rest, build } = await stage({ springs: [{ root: 'Tail0', pinned: ['Tail1'] }] });
    const turns = frame(2);
    const moved = build.file.nodes.filter((_, i) => turns[i].angleTo(rest[i]) > 1e-3).map(({ name }) => name);
    expect(moved).toEqual(['Tail0', 'Tail2', 'Tail3']);
  });

  test('nothing swings with the switch off, from a human bone, or from a node that isn’t there', async () => {
    for (const data of [{ swings: false }, { springs: [{ root: 'Head' }, { root: 'Gone' }] }]) {
      const { frame, rest } = await stage(data);
      expect(frame(2)).toEqual(rest);
    }
  });

  test('the body keeps hair out that is blown against it, and doesn’t push what rests close to it', async () => {
    const depth = async (collides) => {
      const solo = await stage({ springs: [{ root: 'Tail0', collides }] }, { moves: [] });
      travel(solo, (time) => ({ position: [0, 0, -0.5 * time] }));
      solo.frame(2);
      return solo.at('Tail3').z;
    };
    expect(await depth(false)).toBeGreaterThan(-0.09);
    expect(await depth(true)).toBeLessThan(-0.13);

    const joints = TAILED.map(([name, parent, [x, y, z]]) => [
      name,
      parent,
      [x, y, name.startsWith('Tail') ? -0.07 : z],
    ]);
    const { build } = await stage({}, { bytes: humanoidGlb({ joints }) });
    const plan = planSprings(build, [
      { ...PONYTAIL[0], pinned: [], gravity: 0, radius: 0.02, collides: true },
    ]);
    const trunk = ({ colliders }) =>
      colliders.findLast(({ node }) => build.file.nodes[node].name === 'Spine2').radius;
    expect(trunk(plan)).toBeGreaterThan(0.1);
    expect(trunk(plan.links[2])).toBeLessThan(0.051);
  });

  test('bones of no length, wild settings and wild frames leave every rotation sound', async () => {
    const joints = [
      ...TAILED,
      ['Same', 'Tail3', TAILED.at(-1)[2]],
      ['Hub', 'Head', [0, 1.52, 0]],
      ['Spoke', 'Hub', [0, 1.52, 0]],
    ];
    const wild = { stiffness: 4, drag: 0, gravity: 2, radius: 0.2 };
    const slack = { stiffness: 0, drag: 0, gravity: 0, radius: 0 };
    for (const tuning of [wild, slack]) {
      const springs = ['Tail0', 'Hub'].map((root) => ({ root, ...tuning }));
      const solo = await stage({ springs }, { bytes: humanoidGlb({ joints }) });
      travel(solo, (time) => ({
        position: [Math.sin(time * 99) * (time % 1), 0, 0],
        scale: [time % 2 < 1 ? 1 : 0, 1, 1],
      }));
      for (const time of [0, 0.3, 1.2, 1.9, 1.5, 7, 6.5, 179, 2.2])
        for (const turn of solo.frame(time)) expect(turn.length()).toBeCloseTo(1, 6);
    }
  });

  test('a model that keeps its own skeleton swings with its own clips', async () => {
    const nod = {
      name: 'Nod',
      seconds: 4,
      at: (time) => ({ turns: { Spine: [0, 0, 30 * Math.sin(time * 6)] } }),
    };
    const solo = await stage(
      { skeleton: 'own' },
      { moves: [], bytes: humanoidGlb({ joints: TAILED, clips: [nod] }) },
    );
    expect(apart(solo.frame(2), solo.rest)).toBeLessThan(0.1);
    solo.rehearsal.addSection(
      solo.object,
      solo.animation,
      { start: seconds(0), end: seconds(4) },
      { clip: 'Nod' },
    );
    expect(apart(solo.frame(2), solo.rest)).toBeGreaterThan(10);
  });
});

test('under live capture it swings while the transport stands still, and comes to rest', async () => {
  const { rehearsal, object, capture, draw, turns } = await stage({}, { moves: [] });
  const send = (x) => {
    rehearsal.input(capture, object, { root: { position: [x, 0, 0], rotation: [0, 0, 0, 1] }, bones: {} });
    rehearsal.play(ticks(8000), 0);
    return draw();
  };
  for (let i = 0; i < 10; i++) send(0);
  const standing = turns();
  for (let i = 0; i < 10; i++) send(i * 0.04);
  expect(send(0.4)).toBe(true);
  expect(rehearsal.world.time).toBe(0);
  expect(apart(turns(), standing)).toBeGreaterThan(10);

  rehearsal.input(capture, object, 'dropout');
  let frames = 0;
  do rehearsal.play(ticks(8000), 0);
  while (draw() && ++frames < 200);
  expect(frames).toBeGreaterThan(10);
  expect(frames).toBeLessThan(100);
  expect(apart(turns(), standing)).toBeLessThan(1);
});

describe('a VRM’s own', () => {
  test('springs that make no sense are passed over, and the rest swing', async () => {
    const first = JOINTS.length;
    const edit = (json) => {
      json.extensions = {
        VRMC_springBone: {
          colliders: [{ node: 999, shape: { sphere: { radius: 1 } } }, { node: 0 }],
          colliderGroups: [{ colliders: [0, 1, 7] }],
          springs: [
            {
              colliderGroups: [0, 5],
              center: 999,
              joints: [{ node: first, dragForce: 'much' }, { node: first + 2 }],
            },
            { joints: [{ node: 999 }, { node: -4 }, { node: 0 }, { node: 1 }] },
            { joints: 'none' },
          ],
        },
      };
    };
    const { frame, rest } = await stage({ springs: [] }, { bytes: humanoidGlb({ joints: TAILED, edit }) });
    expect(frame(2).flatMap((turn, i) => (turn.angleTo(rest[i]) > 1e-3 ? i : []))).toEqual([first]);
  });

  test('a centre takes its own travel out of the swing', async () => {
    const trail = async (center) => {
      const joints = [0, 1, 2, 3].map((i) => ({ node: JOINTS.length + i }));
      const edit = (json) =>
        Object.assign(json, { extensions: { VRMC_springBone: { springs: [{ center, joints }] } } });
      const solo = await stage({ springs: [] }, { moves: [], bytes: humanoidGlb({ joints: TAILED, edit }) });
      travel(solo, (time) => ({ position: [time, 0, 0] }));
      solo.frame(2);
      return solo.at('Tail3').x;
    };
    expect((await trail(undefined)) - (await trail(0))).toBeLessThan(-0.1);
  });
});

const samples = join(process.env.SEQUOIA_SAMPLES ?? 'no samples', 'vrm');
const GODETTE = 'Godette_vrm_v4.vrm';
const SPHERE = 'springbone_collider_sphere_x0p02_r0p05.vrm';

describe.skipIf(!existsSync(samples))('the samples', () => {
  const read = (name) => new Uint8Array(readFileSync(join(samples, name)));

  test.each([GODETTE, SPHERE])('%s has the springs that three-vrm’s loader finds', async (name) => {
    const { json } = openDocument(read(name));
    const nodes = json.nodes.map(() => new Object3D());
    for (const [i, { children = [] }] of json.nodes.entries())
      for (const child of children) nodes[i].add(nodes[child]);
    const gltf = { parser: { json, getDependencies: async () => nodes }, scene: new Group(), userData: {} };
    await new VRMSpringBoneLoaderPlugin(gltf.parser).afterRoot(gltf);
    const theirs = [...gltf.userData.vrmSpringBoneManager.joints].map(
      ({ bone, child, settings, colliderGroups }) => ({
        node: nodes.indexOf(bone),
        tail: nodes.indexOf(child),
        center: -1,
        stiffness: settings.stiffness,
        drag: settings.dragForce,
        gravity: settings.gravityPower,
        gravityDir: settings.gravityDir.toArray(),
        radius: settings.hitRadius,
        colliders: colliderGroups
          .flatMap(({ colliders }) => colliders)
          .map(({ parent, shape }) => ({
            node: nodes.indexOf(parent),
            offset: shape.offset.toArray(),
            radius: shape.radius,
          })),
      }),
    );
    const { joints, colliders } = readSprings(json);
    const byNode = (a, b) => a.node - b.node;
    expect(theirs.length).toBeGreaterThan(2);
    expect(
      joints.map((joint) => ({ ...joint, colliders: joint.colliders.map((i) => colliders[i]) })).sort(byNode),
    ).toMatchObject(theirs.sort(byNode));
  });

  test('Godette’s hair swings in a dance and lies still after it', async () => {
    const { frame, rest } = await stage(
      { springs: [] },
      { bytes: read(GODETTE), name: GODETTE, moves: ['jump'] },
    );
    const swings = frames(30, 1, 3).map((time) => apart(frame(time), rest));
    expect(Math.max(...swings)).toBeGreaterThan(5);
    expect(Math.max(...swings)).toBeLessThan(90);
    expect(apart(frame(10), frame(10.2))).toBeLessThan(3);
  });

  test.each([0.5, 1.7, 4])('the sphere deflects the chain, at a height of %s m', async (height) => {
    const { frame, at, build } = await stage(
      { springs: [], height },
      { bytes: read(SPHERE), name: SPHERE, moves: [] },
    );
    const [sphere] = planSprings(build, []).colliders;
    const gaps = () => [1, 2, 3].map((i) => at(`spring_joint_${i}`).distanceTo(sphere.at) - 0.05 - 0.02);
    expect(Math.min(...gaps())).toBeLessThan(-0.04);
    frame(2);
    // three-vrm keeps a bone's length after pushing it out, which leaves it a little way in.
    expect(Math.min(...gaps())).toBeGreaterThan(-0.007);
    expect(Math.min(...gaps())).toBeLessThan(0.002);
    expect(at('spring_joint_2').x - sphere.at.x).toBeLessThan(-0.05);
  });
});
