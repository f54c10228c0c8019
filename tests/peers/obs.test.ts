import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { FRAME, item, section } from '../host/small-show';
import { cleanUp, demoShow, type Host, serve } from '../support/host';
import { installObs, OBS_PASSWORD } from './obs-studio';
import { stopPeers } from './peer';

const SCENES = { wide: 'Wide', full: 'CAM 2 - Full', mid: 'mid', 'close-up': 'Close up' };
const [WIDE, FULL, MID, CLOSE] = Object.values(SCENES);
const [CUT, FADE] = ['Schnitt', 'Überblende'];
const OPERATORS = { transitionName: 'House swipe', transitionDuration: 450 };

/** By frame, after a shot to open on: 30 quick cuts, and then long shots for the tests to park in. */
const QUICK = Array.from({ length: 31 }, (_, i) => [i * 9, Object.keys(SCENES)[i % 4]]);
const SHOTS = [
  ...QUICK,
  [600, 'wide'],
  [900, 'full', 150],
  [1200, 'mid'],
  [1500, 'close-up'],
  [2600, 'crane'],
];

let files: ReturnType<typeof demoShow>;
let host: Host;
let startObs: Awaited<ReturnType<typeof installObs>>;
let obs: Awaited<ReturnType<typeof startObs>>;

const poll = <Value>(get: () => Value) => expect.poll(get, { timeout: 20_000, interval: 25 });
const device = async () => (await host.get('/api/state')).devices[0];
const status = async () => {
  const { status, cause } = await device();
  return cause ? `${status}: ${cause}` : status;
};
const log = async () => (await device()).recent.map(({ text }) => text);
const seek = (frame: number) => host.run('transport.seek', { to: `${frame}f` });
const transition = () => obs.socket.call('GetCurrentSceneTransition');
const preview = async () => (await obs.socket.call('GetSceneList')).currentPreviewSceneName;
const operatorCuts = (sceneName: string) => obs.socket.call('SetCurrentProgramScene', { sceneName });
const shows = (...scenes: string[]) => poll(() => obs.picture()).toEqual(scenes);
const programs = () => obs.heard('CurrentProgramSceneChanged').map(({ sceneName }) => sceneName);

/** Waits until OBS has finished a transition to a scene. */
async function lands(scene: string, act: () => Promise<unknown>) {
  obs.events.length = 0;
  await act();
  await poll(programs).toContain(scene);
  await poll(() => obs.heard('SceneTransitionEnded')).not.toEqual([]);
  await shows(scene);
}

beforeAll(async () => {
  files = demoShow();
  const show = JSON.parse(readFileSync(files.show, 'utf8'));
  const [song] = show.songs;
  const rig = song.bindings.find(({ type }) => type === 'director-cam.rig');
  const take = rig.takes.find(({ id }) => id === rig.activeTake);
  take.tracks[0].sections = SHOTS.map(([start, shot, dissolve], i) => ({
    ...section(`shot-${start}`, 'director-cam.shot', start, SHOTS[i + 1]?.[0] ?? 2700, { shot }),
    ...(dissolve && { dissolve: dissolve * FRAME }),
  }));
  show.songs = [song];
  show.objects.push({ ...item('obs', 'obs.switcher'), name: 'OBS' });
  writeFileSync(files.show, JSON.stringify(show));
  startObs = await installObs(Object.values(SCENES));
  [obs, host] = await Promise.all([startObs(), serve(files)]);
});

afterAll(async () => {
  await stopPeers();
  await cleanUp();
});

it('names what keeps it from connecting', async () => {
  await poll(status).toBe('offline: OBS wants a password; give it under Outputs');
  await host.run('outputs.password', { device: 'OBS', password: 'guess' });
  await poll(status).toBe('offline: OBS says that the password is wrong');

  const web = createServer((_, response) => response.end('hello')).listen(0, '127.0.0.1');
  await once(web, 'listening');
  const { port } = web.address();
  await host.run('obs.addVenue', { name: 'Arena' });
  await host.run('obs.editVenue', { port });
  await poll(status).toMatch(`offline: What answers at 127.0.0.1:${port} is not OBS`);
  web.close();
  await poll(status).toMatch(`offline: 127.0.0.1:${port} refused the connection`);
  await host.run('obs.venue', { venue: 1 });
});

it('changes nothing by connecting, or until it is armed', async () => {
  obs.events.length = 0;
  await host.run('outputs.password', { device: 'OBS', password: OBS_PASSWORD });
  await poll(status).toBe('ready');
  await poll(async () => (await host.attempt('obs.match')).status).toBe(200);
  await seek(1200);
  await host.run('obs.map', { camera: 'Crane', scene: 'Jib' });
  await poll(status).toBe('degraded: OBS has no scene Jib');
  await host.run('obs.map', { camera: 'Crane', scene: null });
  await poll(status).toBe('ready');
  expect(await transition()).toMatchObject(OPERATORS);
  expect(await obs.picture()).toEqual([WIDE]);
  expect(obs.events).toEqual([]);
  expect(await log()).toEqual([]);
});

it("sends a take of 30 cuts in order, past a scene's own transition and an edit of the map", async () => {
  const own = { transitionName: 'House swipe', transitionDuration: 5000 };
  await obs.socket.call('SetSceneSceneTransitionOverride', { sceneName: MID, ...own });
  await seek(0);
  await host.run('outputs.arm');
  await host.run('transport.play');
  await poll(() => programs().length).toBeGreaterThan(5);
  await host.run('obs.map', { camera: 'Top', scene: WIDE });
  await poll(() => programs().length).toBeGreaterThanOrEqual(30);
  await host.run('transport.pause');
  expect(programs()).toEqual(QUICK.slice(1).map(([, camera]) => SCENES[camera]));
  expect(obs.heard('SceneTransitionStarted')).toEqual(Array(30).fill({ transitionName: CUT }));
  expect(await obs.socket.call('GetSceneSceneTransitionOverride', { sceneName: MID })).toEqual(own);
  await obs.socket.call('SetSceneSceneTransitionOverride', { sceneName: MID, transitionName: null });
  await poll(async () => (await device()).recent).toContainEqual(
    expect.objectContaining({
      section: 'shot-270',
      outcome: 'sent',
      text: expect.stringMatching(/Cut to mid$/),
    }),
  );
});

it('puts the next shot on preview in studio mode, where OBS would ignore a cut or a fade during a fade', async () => {
  await lands(WIDE, () => seek(600));
  await obs.socket.call('SetStudioModeEnabled', { studioModeEnabled: true });
  await poll(preview).toBe(FULL);
  await seek(900);
  await shows(WIDE, FULL);
  await lands(MID, () => seek(1200));
  await poll(preview).toBe(CLOSE);
  await lands(WIDE, () => host.run('camera.cut', { slot: 1, dissolve: true }));
  await host.run('camera.preview', { slot: 2 });
  await poll(preview).toBe(FULL);
  await host.run('camera.rejoin');
  await shows(MID);
  await obs.socket.call('SetStudioModeEnabled', { studioModeEnabled: false });
});

it('dissolves for the time that is left, and cuts out of a dissolve either way', async () => {
  await lands(WIDE, () => seek(600));
  await seek(930);
  await shows(WIDE, FULL);
  const { transitionName, transitionDuration } = await transition();
  expect(transitionName).toBe(FADE);
  expect(transitionDuration).toBeLessThanOrEqual(4000);
  expect(transitionDuration).toBeGreaterThan(2000);
  await host.run('camera.safe');
  await shows(WIDE);
  await lands(FULL, () => host.run('camera.cut', { slot: 2 }));
});

it("leaves OBS to an operator who cuts in it, until the show's next cut", async () => {
  await lands(CLOSE, () => operatorCuts(CLOSE));
  await poll(log).toContain('OBS was cut to Close up, and is left there until the next cut');
  await host.run('obs.map', { camera: 'Top', scene: 'Gone' });
  await poll(status).toBe('degraded: OBS has no scene Gone');
  expect(await obs.picture()).toEqual([CLOSE]);
  await lands(MID, () => seek(1200));
});

it('leaves program alone for a scene that OBS lacks and for a camera with none', async () => {
  await host.run('camera.cut', { slot: 10 });
  await poll(log).toContain('Not sent: OBS has no scene Gone');
  await host.run('obs.map', { camera: 'Top', scene: null });
  await seek(2600);
  await poll(status).toBe('degraded: No scene is chosen for Crane, so OBS stays as it is');
  expect(await obs.picture()).toEqual([MID]);
  await lands(WIDE, () => host.run('obs.editVenue', { others: WIDE }));
});

it('goes offline while OBS is frozen, and then sends the present shot and no other', async () => {
  await lands(CLOSE, async () => {
    process.kill(obs.pid, 'SIGSTOP');
    for (const slot of [2, 3, 4]) await host.run('camera.cut', { slot });
    await poll(status).toMatch(/^offline: (OBS has stopped answering|Nothing at .* answers as OBS does)$/);
    process.kill(obs.pid, 'SIGCONT');
  });
  expect(programs()).toEqual([CLOSE]);
});

it('is right again after OBS is killed in mid-song and restarted', async () => {
  await lands(MID, () => seek(1485));
  await obs.stop();
  await host.run('transport.play');
  await poll(status).toMatch(/^offline/);
  await poll(async () => (await host.get('/api/state')).transport.frame).toBeGreaterThan(1500);
  obs = await startObs();
  await shows(CLOSE);
  await poll(status).toBe('ready');
  await host.run('transport.pause');
});

it("restores the operator's transition after a dissolve has run out, though the host was killed meanwhile", async () => {
  await lands(WIDE, () => seek(600));
  await host.stop('SIGKILL');
  host = await serve(files);
  await poll(status).toBe(
    "degraded: The operator's transition is not back; arm and disarm to restore House swipe",
  );
  await seek(600);
  await host.run('outputs.arm');
  await lands(FULL, async () => {
    await seek(1020);
    await poll(() => obs.heard('SceneTransitionStarted')).toHaveLength(1);
    await host.run('outputs.disarm');
  });
  await poll(transition).toMatchObject(OPERATORS);
  await poll(status).toBe('ready');
  expect(await obs.picture()).toEqual([FULL]);
});

it('gives the transition back to the OBS of a venue that is left while armed', async () => {
  await seek(600);
  await lands(WIDE, () => host.run('outputs.arm'));
  await host.run('obs.venue', { venue: 'Arena' });
  await poll(transition).toMatchObject(OPERATORS);
  await host.run('outputs.disarm');
  await host.run('obs.venue', { venue: 1 });
  await poll(status).toBe('ready');
});

it('records what is cut in OBS as each transition starts, and sends none of it back', async () => {
  await host.run('object.update', { object: 'OBS', data: { follow: true } });
  await seek(1200);
  await lands(MID, () => host.run('outputs.arm'));
  await host.run('record.start', { preroll: '0s' });
  const frame = async () => (await host.get('/api/state')).transport.frame;
  await poll(frame).toBeGreaterThan(1203);
  await lands(WIDE, () => operatorCuts(WIDE));
  await obs.socket.call('SetCurrentSceneTransition', { transitionName: FADE });
  await obs.socket.call('SetCurrentSceneTransitionDuration', { transitionDuration: 4000 });
  await poll(transition).toMatchObject({ transitionDuration: 4000 });
  await operatorCuts(CLOSE);
  await poll(async () => (await host.get('/api/state')).program.slot).toBe(4);
  expect(await obs.picture()).toEqual([WIDE, CLOSE]);
  expect(obs.heard('SceneTransitionStarted')).toHaveLength(2);
  await lands(FULL, () => host.run('camera.cut', { slot: 2 }));
  await host.run('record.stop');

  await host.run('show.save');
  const { songs } = JSON.parse(readFileSync(files.show, 'utf8'));
  const { takes } = songs[0].bindings.find(({ type }) => type === 'director-cam.rig');
  const recorded = takes.at(-1).tracks[0].sections.filter(({ start }) => start >= 1200 * FRAME);
  expect(recorded.slice(0, 4).map(({ data, dissolve }) => [data.shot, dissolve])).toEqual([
    ['mid', undefined],
    ['wide', undefined],
    ['close-up', 120 * FRAME],
    ['full', undefined],
  ]);
});

it('follows a change of scene collection, and gives back the transition that the operator last chose as the app quits', async () => {
  await obs.socket.call('CreateSceneCollection', { sceneCollectionName: 'Empty' });
  await poll(status).toMatch(/^degraded: OBS has no scene Wide, /);
  await seek(1500);
  await obs.socket.call('SetCurrentSceneCollection', { sceneCollectionName: 'Hall' });
  await shows(CLOSE);
  await lands(FULL, async () => {
    await seek(1020);
    await poll(() => obs.heard('SceneTransitionStarted')).toHaveLength(1);
    await host.stop();
  });
  await poll(transition).toMatchObject({ transitionName: FADE, transitionDuration: 4000 });
  expect(await obs.picture()).toEqual([FULL]);
});
