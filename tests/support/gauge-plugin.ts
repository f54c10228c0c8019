import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { item, smallShow } from '../host/small-show';
import { install } from './plugins';

/** A `.lvl` file holds a number, or the name of a companion that does. The reader logs each file that it reads. */
const main = (
  scale,
) => `import { createBinding, createObject, definePlugin, defineReading, z } from '@sequoia/sdk';
const levels = defineReading('gauge.levels');
const textOf = (bytes) => new TextDecoder().decode(bytes);
export default definePlugin((builder) => {
  builder.registerReader(levels, {
    extensions: ['lvl'],
    read({ name, bytes }) {
      console.log('read ' + name);
      const text = textOf(bytes());
      if (text === '') throw new Error('it is empty');
      return Float32Array.of(${scale} * Number(/^\\d/.test(text) ? text : textOf(bytes(text))));
    },
    describe: ([level]) => ({ topLevel: level, marks: [{ name: 'low', at: 1 / 3 }, { name: 'high', at: 1 }] }),
  });
  const levelOf = ({ data }, world) => world.read(data.file, levels)?.[0] ?? 0;
  const gauge = builder.registerBinding('gauge', {
    model: z.object({ file: z.string().default('').meta({ format: 'file' }), port: z.int().optional() }),
    restState: () => ({ level: 0 }),
    resolve(object, world) { object.state.level = levelOf(object, world); },
    problem: (object, world) => (levelOf(object, world) > 9 ? levelOf(object, world) + ' is off the scale' : undefined),
  });
  builder.registerMediaHandler({
    extensions: ['lvl'],
    companions: (bytes) => [textOf(bytes)],
    place({ id, name }, { world, show, song, object, notify }) {
      const added = createObject(gauge, name, { file: id });
      show.objects.push(added);
      song.bindings.push(createBinding(added));
      notify(name + ' holds ' + world.read(id, levels) + ' for ' + object?.name);
    },
  });
  builder.registerExporter({
    title: 'Levels',
    extension: 'levels',
    write: ({ world }) => world.objects(gauge).map(({ state }) => state.level).join(),
  });
  return { gauge };
});`;

const DEVICE = `import { createSocket } from 'node:dgram';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';
export default defineDevice(main, (builder, { gauge }) => {
  builder.registerDriver(gauge, ({ object }) => {
    const socket = createSocket('udp4');
    let sent;
    return {
      update() {
        const { data: { port }, state: { level } } = object;
        if (port && level !== sent) socket.send(String((sent = level)), port, '127.0.0.1');
      },
      dispose: () => socket.close(),
    };
  });
});`;

export const installGauge = (home, { scale = 1, device = false } = {}) =>
  install(
    home,
    'gauge',
    { 'main.ts': main(scale), 'device.ts': DEVICE },
    device ? { device: 'device.ts' } : {},
  );

/** A show whose object "Dial" shows `dial.lvl`. With a `port`, a driver sends its level there. */
export function gaugeShow(text, port?: number) {
  const files = smallShow((show) => {
    show.media.push({ id: 'dial-file', path: 'dial.lvl' });
    show.objects.push({ ...item('dial', 'gauge.gauge', { file: 'dial-file', port }), name: 'Dial' });
    const binding = { id: 'one-dial', type: 'gauge.gauge', object: 'dial' };
    show.songs[0].bindings.push({ ...binding, tracks: [], takes: [], activeTake: null });
  });
  installGauge(files.home, { device: port !== undefined });
  const write = (name, content) => {
    writeFileSync(join(files.folder, name), content);
    return join(files.folder, name);
  };
  write('dial.lvl', text);
  return { ...files, write };
}
