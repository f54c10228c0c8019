import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OBSWebSocket } from 'obs-websocket-js/json';
import { vi } from 'vitest';
import { tempFolder } from '../support/host';
import { startPeer } from './peer';

const OBS_PORT = 4455;
export const OBS_PASSWORD = 'open 芝麻';

const WATCHED = [
  'CurrentProgramSceneChanged',
  'CurrentPreviewSceneChanged',
  'CurrentSceneTransitionChanged',
  'CurrentSceneTransitionDurationChanged',
  'SceneTransitionStarted',
  'SceneTransitionEnded',
  'StudioModeStateChanged',
] as const;

/** Each scene shows one colour source, which OBS calls active while it is really in the picture. */
const pictureOf = (scene: string) => `${scene} picture`;

function settings(scenes: string[]) {
  const sources = scenes.flatMap((name) => [
    { id: 'color_source', name: pictureOf(name), settings: { width: 16, height: 16 } },
    { id: 'scene', name, settings: { items: [{ name: pictureOf(name), visible: true, id: 1 }] } },
  ]);
  return {
    // In German, so that no transition has its English name.
    'global.ini': `[General]
FirstRun=true
LastVersion=486539266
ConfirmOnExit=false
Language=de-DE
[Basic]
Profile=P
ProfileDir=P
SceneCollection=Hall
SceneCollectionFile=Hall
[BasicWindow]
PreviewEnabled=false
[OBSWebSocket]
FirstLoad=false
ServerEnabled=true
ServerPort=${OBS_PORT}
AuthRequired=true
ServerPassword=${OBS_PASSWORD}
`,
    'basic/profiles/P/basic.ini': `[General]
Name=P
[Video]
BaseCX=64
BaseCY=36
OutputCX=64
OutputCY=36
`,
    'basic/scenes/Hall.json': JSON.stringify({
      name: 'Hall',
      current_scene: scenes[0],
      current_program_scene: scenes[0],
      scene_order: scenes.map((name) => ({ name })),
      sources,
      transitions: [{ id: 'swipe_transition', name: 'House swipe', settings: {} }],
      current_transition: 'House swipe',
      transition_duration: 450,
    }),
  };
}

/** A display and settings for OBS. Each `start` runs it on them, and watches it by a connection of its own. */
export async function installObs(scenes: string[]) {
  const home = tempFolder();
  for (const [path, text] of Object.entries(settings(scenes))) {
    const file = join(home, 'obs-studio', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const display = startPeer('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24', '-nolisten', 'unix']);
  const number = await vi.waitUntil(() => display.lines.find((line) => /^\d+$/.test(line)), 20_000);
  const env = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    DISPLAY: `:${number}`,
    HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    LIBGL_ALWAYS_SOFTWARE: '1',
    QT_QPA_PLATFORM: 'xcb',
  };

  return async function start() {
    const flags = ['--multi', '--disable-updater', '--disable-missing-files-check'];
    const peer = startPeer('obs', flags, { env });
    const socket = new OBSWebSocket();
    await vi.waitFor(
      async () => {
        await socket.connect(`ws://127.0.0.1:${OBS_PORT}`, OBS_PASSWORD);
        await socket.call('GetSourceActive', { sourceName: pictureOf(scenes[0]) });
      },
      { timeout: 50_000, interval: 200 },
    );
    const events = [];
    for (const type of WATCHED) socket.on(type, (data) => events.push({ type, data }));
    return {
      ...peer,
      socket,
      events,
      heard: (wanted: string) => events.flatMap(({ type, data }) => (type === wanted ? data : [])),
      /** The scenes that are in the picture. What OBS calls its program scene may not be. */
      async picture() {
        const answers = await socket.callBatch(
          scenes.map((scene) => ({
            requestType: 'GetSourceActive',
            requestData: { sourceName: pictureOf(scene) },
          })),
        );
        return scenes.filter((_, i) => answers[i].responseData.videoActive);
      },
    };
  };
}
