import props from '@sequoia/plugin-props';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import plugin from '../main';
import { humanoidGlb } from './humanoid.fixture';

const FLAWS = {
  'more than 20000 nodes': (json) => json.nodes.push(...Array(20_000).fill({})),
  'values for 4 keys': ({ animations: [{ samplers }] }) =>
    Object.assign(samplers[0], { output: samplers[0].input }),
};

test.each(Object.entries(FLAWS))(
  'a model with %s is no worse a prop, and only a performer is told',
  async (cause, spoil) => {
    const rehearsal = new Rehearsal();
    const { prop } = rehearsal.load('props', props);
    const { performer } = rehearsal.load('performers', plugin);
    const add = (skinned) =>
      rehearsal.addMedia(
        'truss.glb',
        humanoidGlb({
          clips: [{ seconds: 0.1, at: () => ({}) }],
          edit(json) {
            spoil(json);
            if (skinned) return;
            delete json.skins;
            for (const node of json.nodes) delete node.skin;
          },
        }),
      );
    const file = await add(false);
    expect(rehearsal.mediaProblem(file)).toBeUndefined();
    rehearsal.placeMedia(file);
    expect(rehearsal.world.objects(prop)).toHaveLength(1);
    expect(performer.problem(rehearsal.addObject(performer, { file }), rehearsal.world)).toContain(cause);
    expect(rehearsal.mediaProblem(await add(true))).toContain(cause);
  },
);
