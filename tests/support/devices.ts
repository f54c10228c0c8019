import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { item, section, smallShow } from '../host/small-show';
import { install, plugin } from './plugins';

/** A stand-in for the devices, on loopback. `heard` has the lines that they were sent. */
export async function listener() {
  const heard = [];
  const socket = createSocket('udp4', (packet) => heard.push(String(packet)));
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  socket.unref();
  return {
    port: socket.address().port,
    socket,
    heard,
    /** What follows the given words in the lines that begin with them. */
    of: (start) =>
      heard.flatMap((line) => (line.startsWith(`${start} `) ? line.slice(start.length + 1) : [])),
  };
}

export const lampMain = (extra = '', migrations = '') =>
  plugin(`${extra}
  const lamp = builder.registerBinding('lamp', {
    model: z.object({ port: z.int().default(9) }),
    live: z.object({ knob: z.number().default(0) }),
    restState: () => ({ level: 0 }),
    account: ({ port }) => 'port ' + port,
  });
  const cue = builder.registerSection('cue', {
    model: z.object({ say: z.string().default('') }),
    migrations: [${migrations}],
  });
  const cues = builder.registerTrack('cues', { title: 'Cues', binding: lamp, section: cue, oneShot: true });
  const hold = builder.registerSection('hold', { model: z.object({ level: z.number().default(1) }) });
  const createTemplate = template((state, [first]) => { state.level = first.data.level; });
  builder.registerTrack('levels', { binding: lamp, section: hold, createTemplate });
  const knob = builder.registerInput('knob', { binding: lamp, value: z.number().max(1), apply: (knob) => ({ knob }) });
  return { lamp, cues, knob };`);

/** Sends `OBJECT what…` for all that it is asked to do. A cue that names a misdeed commits it. */
export const lampDevice = (version = 'v1', atLoad = '') => `import { execFileSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';
${atLoad}
export default defineDevice(main, (builder, { lamp, cues, knob }) => {
  builder.registerDriver(lamp, ({ object, log, setStatus, input, password, world }) => {
    const socket = createSocket('udp4');
    const send = (text) => socket.send(object.id + ' ' + text, object.data.port, '127.0.0.1');
    const misdeeds = {
      hang() { for (;;); },
      block: () => execFileSync(process.execPath, ['-e', 'const { ppid } = process; setInterval(() => { try { process.kill(ppid, 0); } catch { process.exit(); } }, 50)']),
      crash: () => setTimeout(() => { throw new Error('The fuse blew'); }),
      exit: () => process.exit(7),
      hoard() { for (const all = []; ; ) all.push(0.5); },
      die: () => process.kill(process.pid, 'SIGKILL'),
      fumble() { throw new Error('Butter fingers'); },
      unplug: () => setStatus('offline', 'The cable is out'),
      turn: () => [input(knob, 2), input(knob, 0.5)],
    };
    socket.on('message', () => setStatus('ready'));
    let level;
    return {
      arm() { level = undefined; send('arm ${version}'); if (password) send('password ' + password); },
      update(_, type) {
        if (level !== object.state.level) send('level ' + (level = object.state.level) + ' ' + type);
      },
      fire(cue) {
        const { say } = cue.as(cues).data;
        log(say);
        if (say in misdeeds) misdeeds[say]();
        else send('cue ' + say);
      },
      disarm: () => send('disarm ${version}'),
      dispose: () => password === 'linger' ? new Promise((done) => setTimeout(() => socket.send(object.id + ' goodbye ' + world.song.name, object.data.port, '127.0.0.1', done), 200)) : socket.close(),
    };
  });
});`;

export const installLamp = (home, id, { main = lampMain(), device = lampDevice() } = {}) =>
  install(home, id, { 'main.ts': main, 'device.ts': device }, { device: 'device.ts' });

/**
 * A show with one lamp for each plugin of `lamps`, which gives its cues as `{frame: what to say}`. The object
 * has the plugin's id. Its level is 0.5 from frame 300 on.
 */
export function lampShow(port, lamps, change = (_json) => {}) {
  const files = smallShow((show) => {
    for (const [id, says] of Object.entries(lamps)) {
      const cues = Object.entries(says).map(([frame, say]) =>
        section(`${id}-${frame}`, `${id}.cue`, Number(frame), Number(frame) + 1, { say }),
      );
      const tracks = [
        { ...item(`${id}-cues`, `${id}.cues`), sections: cues },
        {
          ...item(`${id}-levels`, `${id}.levels`),
          sections: [section(`${id}-hold`, `${id}.hold`, 300, 3600, { level: 0.5 })],
        },
      ];
      show.objects.push({ ...item(id, `${id}.lamp`, { port }), name: `Lamp ${id}` });
      const binding = {
        id: `${id}-lamp`,
        type: `${id}.lamp`,
        object: id,
        tracks,
        takes: [],
        activeTake: null,
      };
      show.songs[0].bindings.push(binding);
    }
    change(show);
  });
  for (const id of Object.keys(lamps)) installLamp(files.home, id);
  return files;
}

/** Cues that say their own frame. */
export const every = (step, from, to) =>
  Object.fromEntries(
    Array.from({ length: (to - from) / step }, (_, i) => [from + i * step, `${from + i * step}`]),
  );
