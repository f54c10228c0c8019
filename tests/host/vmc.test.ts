import { execFileSync, spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { cutsOf, eventually, frameOf, json, stateOf } from './operator';
import { smallShow } from './small-show';

afterAll(cleanUp);

const noLiblo = !process.env.CI && spawnSync('oscsend').error !== undefined;

/** Unity's name for a bone, and ours. */
const BONES = {
  Hips: 'hips',
  Spine: 'spine',
  Head: 'head',
  LeftUpperArm: 'leftUpperArm',
  RightLowerLeg: 'rightLowerLeg',
  LeftThumbIntermediate: 'leftThumbProximal',
};

/** A turn of up to 80° about each axis, different for each bone of each pose. */
const turnOf = (pose, bone) =>
  new Quaternion().setFromEuler(
    new Euler(...[1, 2, 3].map((axis) => 1.4 * Math.sin(pose * 7 + bone * 3 + axis * 11))),
  );

test.skipIf(noLiblo)(
  "VMC from liblo's oscsend is recorded with the cuts, and plays back within 0.5°",
  async () => {
    const squatter = createSocket('udp4').bind(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address();
    const files = smallShow(({ objects, songs }) => {
      objects[0].data.banks[0].shots[1].subject = 'captured';
      const type = 'performers.performer';
      songs[0].bindings.push({
        id: 'mei-part',
        type,
        object: 'mei',
        tracks: [],
        takes: [],
        activeTake: null,
      });
    });
    const host = await serve(files);
    const device = (summary) =>
      eventually(async () => expect((await stateOf(host)).devices).toMatchObject([summary]));
    const send = (address, types, ...args) =>
      execFileSync('oscsend', [
        '127.0.0.1',
        String(port),
        `/VMC/Ext/${address}`,
        ...(types ? [types] : []),
        ...args.map(String),
      ]);
    const playFor = async (frames) => {
      const goal = (await frameOf(host)) + frames;
      await eventually(async () => expect(await frameOf(host)).toBeGreaterThanOrEqual(goal));
      return goal;
    };

    expect((await stateOf(host)).devices, 'no worker is started for performers alone').toEqual([]);
    await host.run('vmc.receive', { performer: '小美', port });
    await device({ status: 'offline', cause: `Port ${port} is in use by another program` });
    squatter.close();
    await device({ status: 'connecting', cause: `Waiting for VMC on port ${port}` });
    send('Bone/Pos', 'sf', 'Head', 1);
    await device({ cause: expect.stringContaining('Malformed packets dropped: 1') });

    await host.run('record.start', { preroll: '0s' });
    const held = [];
    for (const pose of [1, 2]) {
      send('Root/Pos', 'sfffffff', 'root', pose, 0, 0.5, 0, 0, 0, 1);
      send('Blend/Val', 'sf', 'Joy', pose / 4);
      send('Blend/Apply');
      send('Cam', 'sffffffff', 'Camera', pose, 1.5, 4, 0, 1, 0, 0, 30);
      for (const [i, name] of Object.keys(BONES).entries())
        send('Bone/Pos', 'sfffffff', name, 0, name === 'Hips' ? 0.9 : 0.1, 0, ...turnOf(pose, i).toArray());
      if (pose === 1) await host.run('camera.cut', { slot: 2 });
      // The sender falls silent, so this pose is also what a dropout holds.
      await device({ status: 'offline', cause: expect.stringContaining('the pose is held') });
      held.push(await playFor(15));
      await playFor(3);
    }
    await host.run('record.stop');
    await host.run('show.save');
    expect((await cutsOf(host)).slice(0, 2).map(([camera]) => camera)).toEqual(['A1', 'A2']);
    await host.stop();
    expect(readFileSync(files.show, 'utf8')).not.toContain('leftUpperArm');

    for (const [place, frame] of held.entries()) {
      const pose = place + 1;
      const { answers, state } = json(
        files.home,
        'eval',
        files.show,
        '--at',
        `${frame}f`,
        '--ask',
        'performers.pose',
      );
      const { bones, hips, face } = answers.mei;
      for (const [i, bone] of Object.values(BONES).entries()) {
        // Seen in a mirror, a turn about an axis is the opposite turn about that axis's image.
        const { x, y, z, w } = turnOf(pose, i);
        const mirrored = new Quaternion(-x, y, z, w).invert();
        expect(MathUtils.radToDeg(mirrored.angleTo(new Quaternion(...bones[bone]))), bone).toBeLessThan(0.5);
      }
      expect(new Vector3(...hips).distanceTo(new Vector3(-pose, 0.9, 0.5))).toBeLessThan(0.005);
      expect(face.happy).toBeCloseTo(pose / 4, 2);
      const { position, lookAt } = state.rig.picture[0].camera;
      expect(new Vector3(...position).distanceTo(new Vector3(-pose, 1.5, 4))).toBeLessThan(0.005);
      expect(new Vector3(...lookAt).sub(new Vector3(...position)).normalize().z).toBeCloseTo(-1, 4);
    }
  },
);

test('a receiver whose performer is deleted says so, until that is undone', async () => {
  const probe = createSocket('udp4').bind(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  const host = await serve(smallShow());
  const cause = (text) =>
    eventually(async () => expect((await stateOf(host)).devices).toMatchObject([{ cause: text }]));
  await host.run('vmc.receive', { performer: 'mei', port });
  await cause(`Waiting for VMC on port ${port}`);
  await host.run('object.remove', { object: 'mei' });
  await cause('Choose a performer for it');
  await host.run('edit.undo');
  await cause(`Waiting for VMC on port ${port}`);
});
