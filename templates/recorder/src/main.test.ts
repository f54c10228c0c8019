import { seconds, toSeconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import plugin from './main';

it('records each mood from when it was picked', () => {
  const rehearsal = new Rehearsal();
  const { desk, moods } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(desk);

  rehearsal.record(() => {
    rehearsal.play(seconds(2));
    rehearsal.run('my-plugin.pick', { mood: 'wild' });
    rehearsal.play(seconds(3));
  });

  const { sections } = object.sections(moods);
  expect(sections.map(({ data, start, end }) => [data.mood, toSeconds(start), toSeconds(end)])).toEqual([
    ['calm', 0, 2],
    ['wild', 2, 5],
  ]);
});

it('holds a mood that is picked outside a recording, until a seek', () => {
  const rehearsal = new Rehearsal();
  const { desk, pick } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(desk);

  rehearsal.input(pick, object, 'bright');
  rehearsal.play(seconds(1));
  expect(object.state.mood).toBe('bright');
  rehearsal.seek(seconds(0));
  expect(object.state.mood).toBe('calm');
});
