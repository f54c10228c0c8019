import { expect, test } from 'vitest';
import { StageScene } from './stage-scene';

test('the cast that is made ready is that of the next song in the running order, past a spare one', () => {
  const made = [];
  const create = ({ object }) => {
    made.push(object.id);
    return { update() {} };
  };
  const views = { presenters: new Map([['cast.singer', [{ plugin: 'cast', early: true, create }]]]) };
  const objects = ['understudy', 'guest'].map((id) => ({ id, type: 'cast.singer', data: {}, state: {} }));
  const songs = [
    { id: 'opening', bindings: [] },
    { id: 'spare', spare: true, bindings: [{ object: 'understudy' }] },
    { id: 'duet', bindings: [{ object: 'guest' }] },
  ];
  const world = { show: { songs }, song: songs[0], allObjects: () => objects };

  new StageScene(views, {}, expect.unreachable).update(world);
  expect(made).toEqual(['guest']);
});
