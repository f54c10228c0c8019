import { createSection, createTake, createTrack, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import plugin from './main';

const shot = (id, lens) => ({ id, name: id.toUpperCase(), color: '#79b8f5', subject: 'stage', lens });

/** Shots a, b and c in the first bank and d in the second. The take cuts to a, to b at 2 s, and dissolves to c from 4 to 6 s. */
export function rehearseRig() {
  const rehearsal = new Rehearsal();
  const types = rehearsal.load('director-cam', plugin);
  const rig = rehearsal.addObject(types.rig, {
    banks: [
      { name: 'Floor', shots: [shot('a', 20), shot('b', 30), shot('c', 40)] },
      { name: 'Gallery', shots: [shot('d', 50)] },
    ],
  });
  const cut = (data, start, end, more = {}) =>
    createSection(types.shots, { start: seconds(start), end: seconds(end), ...more }, data);
  const cuts = [
    cut({ shot: 'a' }, 0, 2),
    cut({ shot: 'b', lens: 200 }, 2, 4),
    cut({ shot: 'c' }, 4, 10, { dissolve: seconds(2) }),
  ];
  const take = createTake(types.take, 'Take', [createTrack(types.shots, cuts), createTrack(types.targets)]);
  rehearsal.edit(({ song }) => Object.assign(song.bindings[0], { takes: [take], activeTake: take.id }));
  return {
    rehearsal,
    types,
    rig,
    run: (name, args = {}) => rehearsal.run(`camera.${name}`, args),
    gallery: () => rehearsal.world.gallery(),
    problem: () => types.rig.problem(rig, rehearsal.world),
  };
}
