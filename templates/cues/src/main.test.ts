import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import device from './device';
import plugin from './main';

it('fires a cue that is played through, and not one that is jumped over', () => {
  const rehearsal = new Rehearsal();
  const { caller, cues } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(caller);
  rehearsal.addSection(object, cues, { start: seconds(1), end: seconds(2) }, { message: 'Confetti' });
  rehearsal.addSection(object, cues, { start: seconds(5), end: seconds(6) }, { message: 'Blackout' });
  rehearsal.drive('my-plugin', device);

  rehearsal.play(seconds(3));
  rehearsal.seek(seconds(8));
  rehearsal.play(seconds(1));
  expect(rehearsal.log).toEqual(['Confetti']);
});

it('records a call, and fires it on playback', () => {
  const rehearsal = new Rehearsal();
  rehearsal.addObject(rehearsal.load('my-plugin', plugin).caller);

  rehearsal.record(() => {
    rehearsal.play(seconds(2));
    rehearsal.run('my-plugin.call', { message: 'Fog' });
    rehearsal.play(seconds(2));
  });

  rehearsal.play(seconds(4));
  expect(rehearsal.cues).toMatchObject([{ data: { message: 'Fog' }, section: { start: seconds(2) } }]);
});
