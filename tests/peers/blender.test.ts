import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EvalType, frameAt, frames } from '@sequoia/sdk';
import { Composer, formatsOf, Registry, runExporter } from '@sequoia/sdk/internal';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadDemo } from '../../plugins/demo/src/kit.fixture';
import { apart, beyond, emptySong, programAt, seen } from '../../plugins/gltf-cameras/src/gltf.fixture';
import gltfCameras from '../../plugins/gltf-cameras/src/main';
import { cleanUp, demoShow, sequoia } from '../support/host';

const TOLERANCE = { metres: 1e-4, degrees: 1e-3, lens: 1e-5 };
const { home, folder, show } = demoShow();
const at = (name) => join(folder, name);
const registry = new Registry();
const { camera } = loadDemo(registry);
registry.add('gltf-cameras', gltfCameras);

function demoAt(num, den) {
  const demo = JSON.parse(readFileSync(show, 'utf8'));
  demo.songs[0].rate = { num, den };
  const world = new Composer(registry);
  world.load(demo, demo.songs[0].id);
  world.evaluate(0, 0, EvalType.Jump);
  return world;
}

const lengthOf = ({ song }) => frameAt(song.length - 1, song.rate) + 1;

/** Takes a step to each frame, as `sequoia eval` does. */
const evaluated = (world) =>
  Array.from({ length: lengthOf(world) }, (_, frame) => {
    const time = frames(frame, world.song.rate);
    world.evaluate(time, time, EvalType.Jump);
    return seen(world.objects(camera.rig)[0].state.picture.at(-1).camera);
  });

const [whole, fractional] = [demoAt(30, 1), demoAt(30_000, 1001)];
let blender = {};
let tenths = 0;

beforeAll(async () => {
  expect(sequoia(home, 'export', show, '--out', at('whole.glb')).status).toBe(0);
  writeFileSync(
    at('fractional.gltf'),
    (
      await runExporter(formatsOf(registry, 'exporters', 'gltf')[0].handler, fractional, {
        note() {},
        advanced: () => void tenths++,
      })
    )[0],
  );
  const exports = {
    'whole.glb': [30, 1, lengthOf(whole)],
    'fractional.gltf': [30, 1.001, lengthOf(fractional)],
  };
  writeFileSync(at('exports.json'), JSON.stringify(exports));
  const page = readFileSync(join(import.meta.dirname, '../../docs/formats/gltf.md'), 'utf8');
  writeFileSync(at('recipe.py'), /```python\n([^`]*)/.exec(page)[1]);
  const script = join(import.meta.dirname, 'blender-peer.py');
  execFileSync(
    'blender',
    ['-b', '--factory-startup', '-noaudio', '--python-exit-code', '1', '-P', script, '--', folder],
    {
      env: { ...process.env, HOME: home },
    },
  );
  blender = JSON.parse(readFileSync(at('poses.json'), 'utf8'));
});
afterAll(cleanUp);

test("Blender has the demo's camera where we do on every frame, and its first lens", () => {
  const ours = evaluated(whole);
  const unzoomed = ours.map((pose) => ({ ...pose, lens: ours[0].lens }));
  expect(beyond(apart(blender['whole.glb'], unzoomed), TOLERANCE)).toEqual([]);
});

test('at 29.97 fps, with the script in our docs, it has every lens too', () => {
  expect(beyond(apart(blender['fractional.gltf'], evaluated(fractional)), TOLERANCE)).toEqual([]);
});

test("Blender's own camera on a turning arm is imported at the poses that it reports", async () => {
  const rehearsal = emptySong();
  expect(await rehearsal.import('jib.glb', readFileSync(at('jib.glb')))).toEqual([]);
  expect(rehearsal.cuts()).toMatchObject([{ camera: 'Jib', in: 0, out: 76 }]);
  const ours = blender['jib.glb'].map((_, frame) => programAt(rehearsal, frame));
  expect(beyond(apart(ours, blender['jib.glb']))).toEqual([]);
});

test('a whole song asks for more time after each tenth', () => expect(tenths).toBe(9));
