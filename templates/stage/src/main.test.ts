import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import plugin from './main';

it('glides from its rest to a place', () => {
  const rehearsal = new Rehearsal();
  const { orb, places } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(orb);
  const placement = { start: seconds(0), end: seconds(8), easeIn: seconds(2) };
  rehearsal.addSection(object, places, placement, { x: 4, y: 3.5, color: '#ff0000' });

  rehearsal.play(seconds(1));
  expect(object.state).toEqual({ x: 2, y: 3, color: '#ff8080' });
  rehearsal.play(seconds(1));
  expect(object.state).toEqual({ x: 4, y: 3.5, color: '#ff0000' });
});
