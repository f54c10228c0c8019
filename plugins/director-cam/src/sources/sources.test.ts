import { frames, seconds } from '@sequoia/sdk';
import { findRig } from '@sequoia/sdk/internal';
import { expect, test } from 'vitest';
import { rehearseRig } from '../rig.fixture';
import { sourceOf } from './source-of';

function withFiles() {
  const parts = rehearseRig();
  const { rehearsal, rig } = parts;
  rehearsal.edit(({ show }) =>
    show.media.push({ id: 'left', path: 'day 1/Left.MOV' }, { id: 'logo', path: 'logo.png' }),
  );
  return { ...parts, kept: () => findRig(rehearsal.world).switcher.sources(rig, rehearsal.world) };
}

test('a video is on program and preview with its offset, dissolves with the stage, and still has a pose', () => {
  const { rehearsal, run, gallery } = withFiles();
  run('setVideo', { slot: 2, file: 'Left.MOV', offset: 1.51 });
  run('nudgeVideo', { slot: 2, frames: -50 });
  const source = { kind: 'video', id: 'b', media: 'left', offset: frames(-5, rehearsal.world.song.rate) };
  expect(gallery().preview()).toMatchObject({ caption: '2 B · Left.MOV', picture: [{ source }] });
  rehearsal.seek(seconds(4.5));
  const [outgoing, incoming] = gallery().program().picture;
  expect(outgoing).toMatchObject({ source, weight: 0.75, camera: { position: [0, expect.anything(), 8] } });
  expect(incoming).not.toHaveProperty('source');
  expect(rehearsal.world.program(seconds(3)).picture).toMatchObject([{ source }]);
});

test('a video belongs to one song and a device to all, and both outlast a new design', () => {
  const { rehearsal, rig, run, gallery } = withFiles();
  run('setVideo', { slot: 1, file: 'left' });
  run('setDevice', { slot: 2, label: 'Card', number: 2 });
  for (const scope of ['everywhere', 'here']) {
    for (const slot of [1, 2]) run('storeShot', { slot, name: 'New', color: '#ffffff', design: {}, scope });
    expect(gallery().program().picture[0].source).toMatchObject({ media: 'left' });
    expect(gallery().preview().caption).toBe('2 New · Card #2');
  }
  const [a, b] = rig.data.banks[0].shots;
  expect(sourceOf(rig, a, 'another song')).toBeUndefined();
  expect(sourceOf(rig, b, 'another song')).toEqual({ kind: 'capture', device: { label: 'Card', number: 2 } });
  run('removeVideo', { slot: 1 });
  run('setDevice', { slot: 2, label: null });
  expect(JSON.stringify(rehearsal.world.show.objects)).not.toMatch(/videos|device/);
});

test('one switch puts rehearsal videos in place of live cameras, and is a problem while it does', () => {
  const { run, kept, problem } = withFiles();
  run('setDevice', { slot: 1, label: 'Card' });
  run('setDevice', { slot: 1, bank: 2, label: 'Webcam' });
  run('rehearse');
  expect(problem()).toBeUndefined();
  run('setVideo', { slot: 1, file: 'left' });
  expect(kept().map(({ kind }) => kind)).toEqual(['video', 'capture']);
  expect(problem()).toMatch(/^Rehearsal videos are shown/);
  run('rehearse');
  expect(kept().map(({ kind }) => kind)).toEqual(['capture', 'capture']);
  expect(problem()).toBeUndefined();
});

test('an empty slot, or a new bank, gets a camera named after its source', () => {
  const { run, gallery } = withFiles();
  run('setVideo', { bank: 3, slot: 2, file: 'left' });
  run('setDevice', { bank: 3, slot: 4, label: 'Cam Link 4K (0fd9:0066)' });
  expect(gallery().cameras().slice(-2)).toMatchObject([
    { name: 'Left', bank: 3, slot: 2 },
    { name: 'Cam Link 4K', bank: 3, slot: 4 },
  ]);
});

test('what is no video, or has none, is refused by name and changes nothing', () => {
  const { rehearsal, run } = withFiles();
  const { show } = rehearsal.world;
  expect(() => run('setVideo', { slot: 5, file: 'logo' })).toThrow('logo.png is not a video');
  expect(() => run('setVideo', { slot: 1, file: 'right.mp4' })).toThrow('The show has no file "right.mp4"');
  expect(() => run('setVideo', { slot: 1, bank: 4, file: 'left' })).toThrow('There is no bank 4');
  expect(() => run('setVideo', { slot: 1, bank: 3, offset: 1 })).toThrow('Slot 1 of this bank is empty');
  expect(() => run('nudgeVideo', { slot: 1, frames: 1 })).toThrow('A has no video in this song');
  expect(rehearsal.world.show).toBe(show);
  run('setVideo', { slot: 1, file: 'left' });
  expect(() => run('nudgeVideo', { slot: 1, frames: 1e7 })).toThrow('An offset is at most 24 hours');
});
