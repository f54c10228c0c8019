import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAME, item, readJson, section, smallShow } from '../host/small-show';
import { every, installLamp, lampDevice, lampMain } from '../support/devices';
import { demoShow } from '../support/host';
import { install, view } from '../support/plugins';
import { SHORT } from './length';

const bound = (id, type, object, tracks = []) => ({ id, type, object, tracks, takes: [], activeTake: null });

/**
 * The demo concert (in the short run, a bare stage) as the song `first`, and a copy of it as `second`, which has a
 * video on its wall. Both have the lamps `a` and `b`, with a cue on every third frame that says the frame.
 */
export function soakShow(port) {
  const files = SHORT
    ? smallShow(({ objects, songs }) => {
        objects.push({ ...item('stage', 'stage.stage', { audience: false }), name: 'Stage' });
        songs[0].bindings.push(bound('on-stage', 'stage.stage', 'stage'));
      })
    : demoShow();
  const show = readJson(files.show);
  const [first] = show.songs;
  first.id = 'first';
  for (const id of ['a', 'b']) {
    const sections = Object.entries(every(3, 0, 2700)).map(([frame, say]) =>
      section(`${id}-${frame}`, `${id}.cue`, Number(frame), Number(frame) + 1, { say }),
    );
    show.objects.push({ ...item(id, `${id}.lamp`, { port }), name: `Lamp ${id}` });
    first.bindings.push(
      bound(`${id}-lamp`, `${id}.lamp`, id, [{ ...item(`${id}-cues`, `${id}.cues`), sections }]),
    );
  }

  // No two parts of a show may have one id.
  const own = new Set([first.id]);
  for (const binding of first.bindings) {
    const tracks = [binding, ...binding.takes].flatMap((holder) => holder.tracks);
    for (const part of [binding, ...binding.takes, ...tracks, ...tracks.flatMap((track) => track.sections)])
      own.add(part.id);
  }
  for (const { id } of [...first.markers, ...first.groups]) own.add(id);
  const copy = JSON.parse(JSON.stringify(first), (_, value) => (own.has(value) ? `${value}-2` : value));
  const second = { ...copy, id: 'second', name: 'Second' };
  copyFileSync(join(import.meta.dirname, '../support/numbered-frames.mp4'), join(files.folder, 'wall.mp4'));
  show.media.push({ id: 'film', path: 'wall.mp4' });
  show.objects.push({ ...item('wall', 'screens.wall'), name: 'Wall' });
  const film = section('film-on-wall', 'screens.picture', 0, first.length / FRAME, { media: 'film' });
  second.bindings.push(
    bound('wall-2', 'screens.wall', 'wall', [{ ...item('pictures', 'screens.pictures'), sections: [film] }]),
  );
  writeFileSync(files.show, JSON.stringify({ ...show, songs: [first, second] }));
  installLamp(files.home, 'a');
  writeLamp(files.home, 0);
  return files;
}

/** What a careless author starts as an entry loads, and never stops. Each timer holds on to 0.5 MB. */
const TIMERS = `for (const start of [(run) => setInterval(run, 100), (run) => { const again = () => { run(); setTimeout(again, 100); }; again(); }]) {
  const held = new Array(64_000).fill(0.5);
  start(() => held[0]++);
}`;

const HOARD = '(globalThis.hoard ??= []).push(new Array(1e6).fill(0.5));';

/** Leaves behind some of everything that a page is watched for. */
const LITTER = `${HOARD}
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  for (let i = 0; i < 300; i++) {
    document.head.append(document.createElement('meta'));
    addEventListener('litter', () => {});
  }
  for (let i = 0; i < 10; i++) {
    for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) gl['create' + kind]();
    gl.createShader(gl.VERTEX_SHADER);
    gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }
  document.createElement('video').src = '/media/film';`;

/**
 * Writes a version of the plugin `b`, all three of whose entries are then reloaded. Its view is as large as one
 * that bundles a library, and has a texture, a shader and a panel of its own.
 */
export function writeLamp(home, version, { leaky = false } = {}) {
  const handles = 'for (let i = 0; i < 20; i++) globalThis.setInterval(() => {}, 1e6);';
  const main = lampMain(`globalThis.version = ${version}; ${TIMERS} ${leaky ? HOARD + handles : ''}`);
  const drawn = `import { BoxGeometry, DataTexture, Mesh, MeshBasicMaterial } from 'three';
import { createElement } from 'react';
${view(`globalThis.library = '${String(version).padEnd(500_000, '.')}'; ${TIMERS} ${leaky ? LITTER : ''}
  const held = new Array(64_000).fill(0.5);
  const animate = () => { held[0]++; requestAnimationFrame(animate); };
  animate();
  builder.registerPanel('version', { place: 'toolbar', component: () => createElement('p', null, 'Version ${version}') });
  builder.registerPresenter(handles.lamp, ({ group }) => {
    const map = Object.assign(new DataTexture(new Uint8Array(64), 4, 4), { needsUpdate: true });
    const material = Object.assign(new MeshBasicMaterial({ map }), { defines: { VERSION: ${version} } });
    const mesh = new Mesh(new BoxGeometry(), material);
    mesh.frustumCulled = false;
    mesh.onAfterRender = () => { globalThis.drawnVersion = ${version}; };
    group.add(mesh);
    return { update() {} };
  });`)}`;
  install(
    home,
    'b',
    { 'main.ts': main, 'view.ts': drawn, 'device.ts': lampDevice(`v${version}`) },
    { device: 'device.ts' },
  );
}
