import directorCam from '@sequoia/plugin-director-cam';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import { CutWatch } from './device/cut-watch';
import main from './main';
import { cameraFor, namesake } from './mapping';
import { venueOf } from './model';

const NAMES = ['Wide', 'Close', 'Close left', '主唱', 'Crane'];

/** A song that cuts to Close, to Close left and to Close again. Wide is the safe shot. */
function stage() {
  const rehearsal = new Rehearsal();
  const cam = rehearsal.load('director-cam', directorCam);
  const { obs: type, listed } = rehearsal.load('obs', main);
  const shots = Array.from({ length: 10 }, (_, i) =>
    NAMES[i] ? { id: `c${i}`, name: NAMES[i], color: '#79b8f5' } : null,
  );
  const rig = rehearsal.addObject(cam.rig, { banks: [{ name: 'A', shots }] });
  for (const [i, shot] of ['c1', 'c2', 'c1', 'c1'].entries())
    rehearsal.addSection(rig, cam.shots, { start: seconds(i * 2), end: seconds(i * 2 + 2) }, { shot });
  const obs = rehearsal.addObject(type);
  return {
    rehearsal,
    obs,
    type,
    list: (scenes, address = '127.0.0.1:4455') => rehearsal.input(listed, obs, { address, scenes }),
    problem: () => type.problem(obs, rehearsal.world),
    map: (camera, scene) => rehearsal.run('obs.map', { camera, scene }),
  };
}

it.each([
  ['Wide', ['wide', 'Wide'], 'Wide'],
  ['Close left', ['CLOSE-LEFT', 'Close left 2'], 'CLOSE-LEFT'],
  ['Wide', ['CAM 1 - Wide', 'Widescreen'], 'CAM 1 - Wide'],
  ['Wide', ['Wide A', 'Wide B'], undefined],
  ['Close', ['3 Close left'], undefined],
  ['Close', ['3 Close left', '2 Close'], '2 Close'],
  ['主唱', ['４号 主唱'], '４号 主唱'],
  ['Cam 1', ['Cam 10', 'cam1'], 'cam1'],
  ['?', ['!'], undefined],
])('matches %s among %j', (name, scenes, expected) => {
  const cameras = NAMES.map((one) => ({ name: one }));
  expect(namesake({ name }, cameras, scenes)).toBe(expected);
});

it('matches by name only the cameras whose scene is missing', () => {
  const { rehearsal, obs, list, map } = stage();
  expect(() => rehearsal.run('obs.match')).toThrow('OBS has not been reached yet');
  list(['wide', 'close', 'Jib', 'Crane']);
  map('Crane', 'Jib');
  map('Close', 'Gone');
  rehearsal.run('obs.match');
  expect(venueOf(obs.data).scenes).toEqual({ c0: 'wide', c1: 'close', c4: 'Jib' });
  expect(() => rehearsal.run('obs.match')).toThrow('No scene is named after a camera that still needs one');
});

it('keeps an address and a map for each venue', () => {
  const { rehearsal, obs, type, map } = stage();
  map('Wide', 'Stage');
  rehearsal.run('obs.addVenue');
  rehearsal.run('obs.editVenue', { name: 'Arena', host: '::1', port: 4460 });
  map('Wide', 'Hall');
  expect(type.account(obs.data)).toBe('obs [::1]:4460');
  rehearsal.run('obs.venue', { venue: 'Venue 1' });
  expect(venueOf(obs.data)).toMatchObject({ host: '127.0.0.1', scenes: { c0: 'Stage' } });
  expect(() => rehearsal.run('obs.editVenue', { name: 'Arena' })).toThrow('There is already a venue "Arena"');
  expect(() => rehearsal.run('obs.editVenue', { host: 'ws://desk:4455' })).toThrow('an IP address alone');
  expect(() => rehearsal.run('obs.venue', { venue: 3 })).toThrow('There is no venue "3"');
  rehearsal.run('obs.removeVenue');
  expect(obs.data.venues).toMatchObject([{ name: 'Arena', scenes: { c0: 'Hall' } }]);
  expect(() => rehearsal.run('obs.removeVenue')).toThrow("The only venue can't be removed");
});

it('names the cameras in use that have no scene, and the scenes that OBS lacks', () => {
  const { rehearsal, list, map, problem } = stage();
  expect(problem()).toBe('At Venue 1, no scene is chosen for Wide, Close, Close left');
  map('Wide', 'W');
  map('Close', 'C');
  list(['C'], '127.0.0.1:1');
  expect(problem()).toBe('At Venue 1, no scene is chosen for Close left');
  list(['C']);
  rehearsal.run('camera.substitute', { slot: 3, with: 5 });
  expect(problem()).toBe('At Venue 1, no scene is chosen for Crane, and OBS has no scene W');
  rehearsal.run('obs.editVenue', { others: 'C' });
  expect(problem()).toBe('At Venue 1, OBS has no scene W');
  list(['C', 'W']);
  expect(problem()).toBeUndefined();
});

it('takes a shared scene for the camera that is next', () => {
  const { rehearsal, obs, map } = stage();
  for (const camera of ['Wide', 'Close left']) map(camera, 'Both');
  expect(cameraFor(venueOf(obs.data), 'Both', rehearsal.world.gallery())).toBe('c2');
  expect(cameraFor(venueOf(obs.data), 'Titles', rehearsal.world.gallery())).toBeUndefined();
});

it("counts each of the show's cuts once, even to the same camera, and none that came from OBS", () => {
  const { rehearsal } = stage();
  const watch = new CutWatch();
  const isCut = (now = 0) => {
    const program = rehearsal.world.gallery().program();
    return watch.isCut(program, program.cameraId, rehearsal.world.pass, now);
  };
  const after = (act, now = 0) => [act(), isCut(now)][1];
  const play = (length) => () => rehearsal.play(seconds(length));
  const cut = (slot) => () => rehearsal.run('camera.cut', { slot });
  expect([isCut(), after(play(1)), after(play(1)), after(play(3)), after(play(1.5))]).toEqual([
    true,
    false,
    true,
    true,
    true,
  ]);
  expect([after(cut(2)), after(play(0.5)), after(cut(2)), after(() => rehearsal.run('camera.hold'))]).toEqual(
    [true, false, true, false],
  );

  watch.expectEcho('c3', 0);
  watch.expectEcho('c4', 0);
  expect([after(cut(4)), after(cut(5)), after(cut(4))]).toEqual([false, false, true]);
  watch.expectEcho('c0', 0);
  expect(after(cut(1), 5000)).toBe(true);
});
