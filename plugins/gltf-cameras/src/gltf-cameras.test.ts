import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createSection,
  createTake,
  createTrack,
  definePlugin,
  frames,
  pointAt,
  Refusal,
  seconds,
  toSeconds,
  z,
} from '@sequoia/sdk';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer';
import { Euler, Matrix4, Quaternion } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import { apart, beyond, emptySong, FIFTY, gltf, programAt, seen } from './gltf.fixture';
import plugin from './main';

const SAMPLES = process.env.SEQUOIA_SAMPLES;
const NTSC = { num: 30_000, den: 1001 };
const LEVEL = [0, 0, 0, 1];
const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const turn = (x, y, z) => new Quaternion().setFromEuler(new Euler(x, y, z)).toArray();
const listed = (rehearsal, ...keys) => rehearsal.cuts().map((cut) => keys.map((key) => cut[key]).join(' '));
const shotsOf = ({ rig }) => rig.data.banks.flatMap(({ shots }) => shots.filter(Boolean));

async function imported(json, options = {}, rehearsal = emptySong()) {
  const notes = await rehearsal.import('Scene.gltf', JSON.stringify(json), options);
  return Object.assign(rehearsal, { notes });
}

/** How the first `count` frames miss the poses that `wanted` gives by the second. */
function misses(rehearsal, count, wanted) {
  const { num, den } = rehearsal.world.song.rate;
  const theirs = upTo(count).map((frame) => ({ rotation: LEVEL, lens: 50, ...wanted((frame * den) / num) }));
  return beyond(
    apart(
      upTo(count).map((frame) => programAt(rehearsal, frame)),
      theirs,
    ),
  );
}

const slide = (node, from, to) => [
  `${node}/translation`,
  [from, to],
  [
    [0, 2, 9],
    [1, 2, 9],
  ],
];
const named = (...names) => names.map((name) => ({ name, camera: 0 }));

describe('an import', () => {
  it("follows a moving parent, a matrix and Blender's orientation node, and ignores scale", async () => {
    const nodes = [
      { children: [1], scale: [2, 2, 2] },
      {
        children: [2],
        matrix: new Matrix4()
          .makeRotationX(Math.PI / 2)
          .setPosition(0, 1, 3)
          .toArray(),
      },
      { name: 'Jib_Orientation', camera: 0, rotation: turn(-Math.PI / 2, 0, 0), scale: [1, 3, 0] },
    ];
    const rehearsal = await imported(gltf(nodes, [[['0/rotation', [0, 2], [LEVEL, turn(0, 2, 0)]]]]));
    expect(listed(rehearsal, 'camera', 'in', 'out')).toEqual(['Jib 0 61']);
    const orbit = (t) => ({ position: [6 * Math.sin(t), 2, 6 * Math.cos(t)], rotation: turn(0, t, 0) });
    expect(misses(rehearsal, 61, orbit)).toEqual([]);
    expect(shotsOf(rehearsal)[0].path.length).toBeLessThan(30);
    expect(rehearsal.notes).toEqual([]);
  });

  it('plays animations together: cubic, stepped, normalised, sparse and by pointer', async () => {
    const cubic = [
      [0, 0, 0],
      [0, 2, 9],
      [0, 0, 0],
      [12, 0, 0],
      [8, 2, 9],
      [0, 0, 0],
    ];
    const roll = turn(0, 0, 0.1);
    const json = gltf(named('A'), [
      [['/nodes/0/translation', [0, 2], cubic, 'CUBICSPLINE']],
      [
        [
          '0/rotation',
          [0, 1],
          Int16Array.from([...LEVEL, ...roll], (one) => Math.round(one * 32_767)),
          'STEP',
        ],
      ],
      [['/cameras/0/perspective/yfov', [0, 2], Uint8Array.of(51, 51)]],
    ]);
    const indices = { bufferView: json.view(Uint8Array.of(1)), componentType: 5121 };
    json.accessors.at(-1).sparse = {
      count: 1,
      indices,
      values: { bufferView: json.view(Uint8Array.of(102)) },
    };
    const wanted = (t) => ({
      position: [t ** 3, 2, 9],
      rotation: t < 1 ? LEVEL : roll,
      lens: 10.125 / Math.tan(0.1 + t / 20),
    });
    expect(misses(await imported(json), 61, wanted)).toEqual([]);
  });

  it('reads keys that are packed with meshopt', async () => {
    await MeshoptEncoder.ready;
    const json = gltf(named('A'), [[slide(0, 0, 1)]]);
    const places = new Uint8Array(Float32Array.of(0, 2, 9, 3, 2, 9).buffer);
    const packed = json.view(MeshoptEncoder.encodeGltfBuffer(places, 2, 12, 'ATTRIBUTES').slice());
    const how = { ...json.bufferViews[packed], count: 2, byteStride: 12, mode: 'ATTRIBUTES' };
    json.bufferViews[1].extensions = { EXT_meshopt_compression: how };
    expect(misses(await imported(json), 31, (t) => ({ position: [3 * t, 2, 9] }))).toEqual([]);
  });

  it('loops through straight down and upside down, without a spin between frames', async () => {
    const times = upTo(7);
    const json = gltf(
      [{ camera: 0, translation: [0, 0.1, 0] }],
      [[['0/rotation', times, times.map((t) => turn((-t * Math.PI) / 3, 0, 0))]]],
    );
    const rehearsal = await imported(json);
    const wanted = (t) => ({ position: [0, 0.1, 0], rotation: turn((-t * Math.PI) / 3, 0, 0), lens: 50 });
    expect(misses(rehearsal, 181, wanted)).toEqual([]);
    const halves = upTo(180).map((frame) => frame + 0.5);
    const between = apart(
      halves.map((frame) => programAt(rehearsal, frame)),
      halves.map((frame) => wanted(frame / 30)),
    );
    expect(between.degrees).toBeLessThan(2);
  });

  it('takes on the rate of baked keys, and cuts at a jump but not in a whip pan', async () => {
    const times = upTo(50).map((frame) => frame / 25);
    const place = (t) => [t + (t > 0.79 ? 5 : 0), 2, 9];
    const whip = (t) => turn(0, Math.min(Math.max(0, t - 1.2), 0.2) * 10, 0);
    const json = gltf(named('A'), [
      [
        ['0/translation', times, times.map(place)],
        ['0/rotation', times, times.map(whip)],
      ],
    ]);
    const rehearsal = await imported(json);
    expect(rehearsal.world.song.rate).toEqual({ num: 25, den: 1 });
    expect(listed(rehearsal, 'in', 'out')).toEqual(['0 20', '20 50']);
    expect(misses(rehearsal, 50, (t) => ({ position: place(t), rotation: whip(t) }))).toEqual([]);
    expect(programAt(rehearsal, 19.9).position[0]).toBeCloseTo(0.76, 2);
    expect(listed(await imported(json, { answers: { rate: '50' } }), 'out').at(-1)).toBe('99');
  });

  it('cuts to cameras that move in turn, unless one is chosen, or none', async () => {
    const json = gltf(named('Still', 'B', 'A'), [[slide(1, 2, 3)], [slide(2, 0, 2)]]);
    const rehearsal = await imported(json);
    expect(listed(rehearsal, 'camera', 'in', 'out')).toEqual(['A 0 60', 'B 60 91']);
    expect(misses(rehearsal, 91, (t) => ({ position: [t < 2 ? t / 2 : t - 2, 2, 9] }))).toEqual([]);
    await imported(json, { answers: { take: '2' } }, rehearsal);
    expect(listed(rehearsal, 'camera', 'in', 'out')).toEqual(['B (2) 0 91']);
    const { song } = rehearsal.world;
    await imported(json, { answers: { take: 'none' } }, rehearsal);
    expect(rehearsal.world.song).toBe(song);
    expect(shotsOf(rehearsal)).toHaveLength(9);
  });

  it('asks which of two animations of one camera to play', async () => {
    const json = gltf(named('A'), [[slide(0, 0, 1)], [slide(0, 0, 2)]]);
    expect((await imported(json)).notes).toEqual([expect.stringMatching(/left out: Action 2$/)]);
    expect(listed(await imported(json, { answers: { animation: '2' } }), 'out')).toEqual(['61']);
  });

  it("fits other shapes of picture into ours, says what a shot can't be, and needs no mesh", async () => {
    const lens = (yfov, aspectRatio) => ({ type: 'perspective', perspective: { yfov, aspectRatio } });
    const { yfov } = FIFTY.perspective;
    const nodes = ['Square', 'Scope', 'Fisheye', 'Plan'].map((name, camera) => ({ name, camera }));
    Object.assign(nodes[2], { translation: [0, -1, 0], scale: [-1, 1, 1] });
    const json = gltf([...nodes, { mesh: 0 }], [], {
      cameras: [lens(yfov, 1), lens(yfov, 32 / 9), lens(3), { type: 'orthographic' }],
      extensionsRequired: ['KHR_draco_mesh_compression'],
      buffers: [{ uri: 'missing.bin', byteLength: 9 }],
      images: [{ uri: 'missing.png' }],
    });
    const rehearsal = await imported(json);
    expect(shotsOf(rehearsal).map((shot) => shot.lens)).toEqual([50, 25, 8]);
    expect(listed(rehearsal, 'camera', 'out')).toEqual(['Square 5400']);
    const said = [
      /Orthographic.*: Plan$/,
      /16:9.*: Square, Scope$/,
      /mirrored.*: Fisheye$/,
      /stays on Square/,
      /8 to 600.*: Fisheye$/,
      /deck.*: Fisheye$/,
    ];
    expect(rehearsal.notes).toEqual(said.map((one) => expect.stringMatching(one)));
  });

  it('is offered for a dropped model only if that has a camera', () => {
    let importer = null;
    const builder = { registerImporter: (one) => (importer = one), registerExporter() {} };
    plugin.setup(builder);
    const glance = (json) => importer.recognises(new TextEncoder().encode(JSON.stringify(json)));
    expect([glance(gltf(named('A'))), glance(gltf([], [], { cameras: [] }))]).toEqual([true, false]);
  });

  const moving = (more) => gltf(named('A'), [[slide(0, 0, 1)]], more);
  it.each([
    ['it has no cameras', gltf([{}])],
    ['nodes.0 is inside itself', gltf([{ camera: 0, children: [1] }, { children: [0] }])],
    ['nodes.0 has two parents', gltf([{ camera: 0 }, { children: [0] }, { children: [0] }])],
    ['more than 200 nodes deep', gltf([...upTo(201).map((i) => ({ children: [i + 1] })), { camera: 0 }])],
    ['nodes.0.translation is wrong', gltf([{ camera: 0, translation: [1] }])],
    ['the yfov of A is 40', gltf(named('A'), [], { cameras: [{ perspective: { yfov: 40 } }] })],
    ['out of order', gltf(named('A'), [[slide(0, 1, 0)]])],
    ['more than 250000 frames', gltf(named('A'), [[slide(0, 0, 1e9)]])],
    ['it needs keys.bin beside it', moving({ buffers: [{ uri: 'keys.bin' }] })],
    ['in its own folder', moving({ buffers: [{ uri: '../keys.bin' }] })],
    ['it is glTF 1.0', { asset: { version: '1.0' } }],
  ])('refuses a file: %s', (why, json) => expect(imported(json)).rejects.toThrow(why));

  it('names the line of damaged JSON', () =>
    expect(emptySong().import('a.gltf', '{\n"asset": {}\n"nodes": []}')).rejects.toThrow('line 3:'));
});

const walker = definePlugin((builder) => {
  const type = builder.registerBinding('walker', {
    title: 'Walker',
    model: z.object({}),
    restState: () => ({}),
  });
  builder.registerQuery(type, pointAt, (_object, _world, _part, time) => [Math.sin(toSeconds(time)), 1.4, 0]);
  return type;
});

/** Four seconds of cameras that follow someone: a cut, a cut to the same camera, a dissolve and a gap. */
function concert() {
  const shot = (id, design) => ({ id, name: id, color: '#79b8f5', ...design });
  const shots = [
    shot('Orbit', { move: 'orbit', amount: 2, azimuth: 120, seconds: 1 }),
    null,
    shot('Hand', { move: 'handheld', lens: 85, subject: 'performer' }),
    shot('Zoom', { move: 'zoom', elevation: 40 }),
  ];
  const song = { rate: NTSC, dropFrame: true, startTimecode: '10:00:00;00', length: frames(120, NTSC) };
  const rehearsal = emptySong(song, { banks: [{ name: 'Floor', shots }] });
  const { id } = rehearsal.addObject(rehearsal.load('walker', walker));
  const { types } = rehearsal;
  const cut = (shot, start, end, more) =>
    createSection(types.shots, { start: frames(start, NTSC), end: frames(end, NTSC), ...more }, { shot });
  const cuts = [
    cut('Orbit', 0, 31),
    cut('Orbit', 31, 40),
    cut('Hand', 40, 41, { notes: '"Hi"\n你好' }),
    cut('Zoom', 41, 70),
    cut('Hand', 70, 100, { dissolve: frames(9, NTSC) }),
  ];
  const take = createTake(types.take, 'Take', [createTrack(types.shots, cuts), createTrack(types.targets)]);
  rehearsal.edit(({ show, song }) => {
    show.objects[0].data.targets = [id];
    Object.assign(song.bindings[0], { takes: [take], activeTake: take.id });
  });
  return rehearsal;
}

describe('an export', () => {
  it("is read by three's loader at the evaluated poses, which hold until the next frame", async () => {
    const rehearsal = concert();
    const { files, notes } = await rehearsal.export('glb');
    expect(notes).toEqual([/safe shot/, /dissolve/, /lens changes/].map((one) => expect.stringMatching(one)));
    const { animations, parser } = await new GLTFLoader().parseAsync(files[0].buffer, '');
    const [position, rotation, scale] = animations[0].tracks;
    expect([position.times.length, parser.json.extensionsRequired]).toEqual([120, undefined]);
    const evaluated = upTo(120).map((frame) => {
      rehearsal.seek(frames(frame, NTSC));
      return seen(rehearsal.rig.state.picture.at(-1).camera);
    });
    for (const late of [0, 0.9]) {
      const at = (track, frame) => [...track.createInterpolant().evaluate(((frame + late) * 1001) / 30_000)];
      const read = upTo(120).map((i) => ({
        position: at(position, i),
        rotation: at(rotation, i),
        lens: at(scale, i)[0],
      }));
      expect(beyond(apart(read, evaluated), { metres: 1e-5, degrees: 1e-4, lens: 1e-6 })).toEqual([]);
    }
    const key = (i) => new Quaternion().fromArray(rotation.values, i * 4);
    expect(upTo(119).filter((i) => key(i).dot(key(i + 1)) < 0)).toEqual([]);
  });

  it.each(['glb', 'gltf'])('comes back from .%s as the same cuts and poses', async (extension) => {
    const [before, after] = [concert(), emptySong()];
    await after.import(`Song.${extension}`, (await before.export(extension)).files[0]);
    const keys = ['camera', 'slot', 'in', 'out', 'timecode', 'notes'];
    expect(listed(after, ...keys)).toEqual([...listed(before, ...keys), 'Safe shot 2 100 120 10:00:03;10 ']);
    const poses = (rehearsal) => upTo(120).map((frame) => programAt(rehearsal, frame));
    expect(beyond(apart(poses(after), poses(before)))).toEqual([]);
  });

  it('comes back at another rate with no frame between two shots', async () => {
    const [before, after] = [concert(), emptySong()];
    await after.import('Song.glb', (await before.export('glb')).files[0], { answers: { rate: '50' } });
    expect(listed(after, 'in')).toEqual(['0', '52', '67', '68', '117', '167']);
    const edges = (rehearsal, ...at) => at.map((frame) => programAt(rehearsal, frame));
    expect(beyond(apart(edges(after, 51, 67, 68, 116), edges(before, 30, 40, 41, 69)))).toEqual([]);
  });

  it('brings its moves along to its own timecode', async () => {
    const before = concert();
    const after = emptySong({ rate: NTSC, dropFrame: true, startTimecode: '09:59:59;00' });
    after.edit(({ song }) => void song.markers.push({ id: 'm', name: 'Go', at: seconds(1) }));
    await after.import('Song.glb', (await before.export('glb')).files[0], { answers: { start: 'timecode' } });
    expect(beyond(apart([programAt(after, 80)], [programAt(before, 50)]))).toEqual([]);
  });
});

it('reads or refuses mutated files', async () => {
  const nodes = [
    { children: [1], translation: [0, 2, 0] },
    { children: [2], matrix: new Matrix4().toArray() },
    { camera: 0 },
  ];
  const scene = gltf(nodes, [[slide(0, 0, 0.2), ['2/rotation', [0, 0.2], [LEVEL, turn(1, 1, 1)]]]]);
  const short = concert();
  short.edit(({ song }) => Object.assign(song, { length: frames(8, NTSC) }));
  const [[glb], [own]] = [(await short.export('glb')).files, (await short.export('gltf')).files];
  const odd = fc.constantFrom(
    '-1',
    '0',
    '1',
    '2',
    '0.5',
    '1e9',
    '1e300',
    'null',
    '"x"',
    '[]',
    '[0,1,2]',
    '{}',
  );
  const inJson = (text) =>
    fc.array(fc.tuple(fc.nat(), odd), { minLength: 1, maxLength: 2 }).map((changes) => {
      const parts = text.split(/(?<=[:,[])(-?[\d.e-]+|"[^"]*"|true|false)(?=[,\]}])/);
      for (const [at, value] of changes) parts[(at % (parts.length >> 1)) * 2 + 1] = value;
      return parts.join('');
    });
  const inBytes = fc
    .tuple(fc.nat(glb.length), fc.nat(255), fc.boolean())
    .map(([at, value, cut]) => (cut ? glb.slice(0, at) : glb.map((byte, i) => (i === at ? value : byte))));
  const outcomes = new Set();
  const files = fc.oneof(inJson(JSON.stringify(scene)), inJson(JSON.stringify(JSON.parse(own))), inBytes);
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const rehearsal = emptySong();
      const error = await rehearsal.import('a.glb', file).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (error && !(error instanceof Refusal)) throw error;
      if (!error) expect(Object.values(programAt(rehearsal, 3)).flat().every(Number.isFinite)).toBe(true);
      outcomes.add(error ? 'refused' : 'read');
    }),
    { seed: 1, numRuns: 80 },
  );
  expect(outcomes.size).toBe(2);
});

describe.skipIf(!SAMPLES)('the samples', () => {
  const sample = (path) => readFileSync(join(SAMPLES, 'gltf', path));

  it('Cameras has a still camera, and an orthographic one', async () => {
    const rehearsal = emptySong();
    const notes = await rehearsal.import('Cameras.gltf', sample('Cameras/Cameras.gltf'));
    expect(misses(rehearsal, 2, () => ({ position: [0.5, 0.5, 3], lens: 10.125 / Math.tan(0.35) }))).toEqual(
      [],
    );
    expect(notes[0]).toBe('Orthographic cameras were left out: Camera 2');
  });

  it('24_animation_pointer moves and zooms by pointers', async () => {
    const rehearsal = emptySong();
    const companions = { 'AnimateAllTheThings.bin': sample('24_animation_pointer/AnimateAllTheThings.bin') };
    await rehearsal.import('a.gltf', sample('24_animation_pointer/24_animation_pointer.gltf'), {
      companions,
    });
    const shots = shotsOf(rehearsal).map(({ name, path }) => [name, path !== undefined]);
    expect(shots).toEqual([
      ['Camera-Perspective', true],
      ['CameraStatic', false],
      ['LightsCamera', true],
    ]);
    expect(listed(rehearsal, 'camera', 'out')).toEqual(['Camera-Perspective 302']);
    const poses = upTo(302).map((frame) => programAt(rehearsal, frame));
    // The bounds that the file states for its accessors.
    expect(Math.max(...poses.map(({ position }) => position[0]))).toBeCloseTo(-2.3, 2);
    expect(Math.min(...poses.map(({ lens }) => lens))).toBeCloseTo(10.125 / Math.tan(Math.PI / 8), 1);
  });
});
