import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import plugin from './main';

it('adds lines at the playhead, all on one track', () => {
  const rehearsal = new Rehearsal();
  const { lines } = rehearsal.load('prompter', plugin);
  rehearsal.run('prompter.add', { words: 'Good evening' });
  rehearsal.seek(seconds(10));
  rehearsal.run('prompter.add', { words: 'Thank you' });

  const prompters = rehearsal.world.objects(lines.binding);
  expect(prompters).toHaveLength(1);
  expect(prompters[0]?.sections(lines).at(seconds(11))?.data.words).toBe('Thank you');
});
