import { createSection, seconds } from '@sequoia/sdk';
import { expect, test } from 'vitest';
import { rehearseRig } from './rig.fixture';

test("taking the take's next shot airs it as preview had it, with its lens and its target", () => {
  const { rehearsal, types, rig, run } = rehearseRig();
  const target = { object: null, part: 'feet' };
  const section = createSection(types.targets, { start: seconds(2), end: seconds(4) }, target);
  rehearsal.edit(({ song }) => {
    song.bindings[0].takes[0].tracks[1].sections[section.id] = section;
  });
  rehearsal.seek(seconds(1));
  run('take');
  expect(rig.state.layers).toMatchObject([{ shot: 'b' }]);
  expect(rig.state.picture[0].camera.lens).toBe(200);
  expect(rig.state.target).toEqual(target);

  run('preview', { slot: 2 });
  run('take');
  expect(rig.state.picture[0].camera.lens).toBe(30);
  expect(rig.state.target).toEqual(target);
});
