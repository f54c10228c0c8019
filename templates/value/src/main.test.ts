import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import plugin from './main';

it('crossfades sections that overlap', () => {
  const rehearsal = new Rehearsal();
  const { lamp, levels } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(lamp);
  rehearsal.addSection(object, levels, { start: seconds(1), end: seconds(5) }, { level: 1 });
  rehearsal.addSection(object, levels, { start: seconds(3), end: seconds(7) }, { level: 0.5 });

  expect(object.state.level).toBe(0);
  rehearsal.play(seconds(2));
  expect(object.state.level).toBe(1);
  rehearsal.seek(seconds(4));
  expect(object.state.level).toBeCloseTo(0.75);
});

it('plays back what the fader did', () => {
  const rehearsal = new Rehearsal();
  const { lamp, fader } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(lamp);

  rehearsal.record(() => {
    rehearsal.play(seconds(1));
    rehearsal.input(fader, object, 0.8);
    rehearsal.play(seconds(1));
  });

  rehearsal.seek(seconds(1.5));
  expect(object.state.level).toBe(0.8);
});
