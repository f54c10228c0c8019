import audio from '@sequoia/plugin-audio';
import { createBinding, createSection, createTrack, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import { humanoidGlb } from '../files/humanoid.fixture';
import plugin from '../main';
import { addLife } from './life';
import { mouthAt } from './loudness';

const RATE = 8000;

/** Ten seconds of a 440 Hz tone, whose level is a function of the time. */
function vocal(level) {
  const samples = Float32Array.from(
    { length: RATE * 10 },
    (_, i) => level(i / RATE) * Math.sin((i * 880 * Math.PI) / RATE),
  );
  return { sampleRate: RATE, length: samples.length, numberOfChannels: 1, getChannelData: () => samples };
}

function stage(sound) {
  const rehearsal = new Rehearsal();
  const sounds = rehearsal.load('audio', audio);
  const { performer, expression } = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(performer);
  const addTrack = (...sections) =>
    rehearsal.edit(({ song }) => {
      const made = sections.map(([start, end, data, placement]) =>
        createSection(
          expression,
          { start: seconds(start), end: seconds(end), easeIn: 0, easeOut: 0, ...placement },
          data,
        ),
      );
      song.bindings.find((one) => one.object === object.id).tracks.push(createTrack(expression, made));
    });
  const faceAt = (time, below = {}) => {
    rehearsal.seek(seconds(time));
    const face = new Map(Object.entries(below));
    addLife(face, object, rehearsal.world, { audio: () => sound });
    return Object.fromEntries(face);
  };
  return { rehearsal, sounds, addTrack, faceAt };
}

test('expressions blend by weight over each other and over the motion', () => {
  const { addTrack, faceAt } = stage();
  addTrack([0, 4, { faces: { happy: 0.8, cheeks: 1 } }], [2, 6, { faces: { sad: 1 } }]);
  addTrack([0, 10, { faces: { cheeks: 0.2, oh: 0.4 } }, { easeIn: seconds(6) }]);
  const face = faceAt(3, { happy: 1, cheeks: 0.4, oh: 1, ih: 0.3 });
  expect(face.happy).toBeCloseTo(0.5 * 0.8);
  expect(face.sad).toBeCloseTo(0.5);
  expect(face.cheeks).toBeCloseTo(0.5 * 0.2 + 0.5 * (0.5 * 1 + 0.5 * 0.4));
  expect(face.oh).toBeCloseTo(0.5 * 0.4 + 0.5 * 1);
  expect(face.ih).toBe(0.3);
});

test('eyes blink every few seconds, unless a section or the motion decides them', () => {
  const { addTrack, faceAt } = stage();
  addTrack([20, 40, { faces: {}, blinks: false }]);
  const shut = (from, below) =>
    Array.from({ length: 500 }, (_, i) => faceAt(from + i * 0.04, below).blink > 0.7).filter(
      (now, i, all) => now && !all[i - 1],
    ).length;
  expect(shut(0)).toBeGreaterThanOrEqual(4);
  expect(shut(0)).toBeLessThanOrEqual(7);
  expect(shut(20)).toBe(0);
  expect(shut(0, { blink: 0 })).toBe(0);
});

test.each([1, 0.02])('the mouth follows a vocal that peaks at %d', (peak) => {
  const sound = vocal((time) => peak * (time < 8 ? 0 : time < 9 ? 1 : 0.25));
  expect(mouthAt(sound, 4, false)).toBe(0);
  expect(mouthAt(sound, 8.5, false)).toBeCloseTo(1, 1);
  // 12 dB down is half of the range.
  expect(mouthAt(sound, 9.5, false)).toBeCloseTo(0.25, 1);
  expect(mouthAt(sound, 18.5, false)).toBe(0);
  expect(mouthAt(sound, 18.5, true)).toBeCloseTo(1, 1);
  expect(mouthAt(sound, -1.5, false)).toBe(0);
});

test("the mouth keeps to the vocal's clip, even a muted one", () => {
  const { rehearsal, sounds, addTrack, faceAt } = stage(vocal((time) => (time > 2 && time < 3 ? 0.5 : 0)));
  addTrack([0, 60, { faces: {}, voice: 'stem' }]);
  const open = (...times) => times.map((time) => Math.round(faceAt(time, { aa: 0.6 }).aa));
  expect(open(1, 2.5, 21.5)).toEqual([0, 1, 0]);
  rehearsal.edit(({ song }) => {
    const clip = createSection(
      sounds.clips,
      { start: seconds(20), end: seconds(29), offset: seconds(1) },
      { media: 'stem' },
    );
    song.bindings.push(
      createBinding(sounds.music, { tracks: [{ ...createTrack(sounds.clips, [clip]), muted: true }] }),
    );
  });
  expect(open(1, 2.5, 21.5, 22.5)).toEqual([0, 0, 1, 0]);
});

test('a model is offered only the presets that its shapes make, and one that it lacks is named', async () => {
  const rehearsal = new Rehearsal();
  const { performer, expression } = rehearsal.load('performers', plugin);
  const file = await rehearsal.addMedia('Mei.glb', humanoidGlb({ shapes: ['Smile'] }));
  const object = rehearsal.addObject(performer, { file });
  const { choices, problem } = expression.section;
  expect(choices('faces', object, rehearsal.world).map(({ value }) => value)).toEqual(['happy', 'Smile']);
  const causes = [{}, { faces: { sad: 1 } }, { voice: 'vocal' }].map((data) =>
    problem(createSection(expression, { start: 0, end: seconds(1) }, data), object, rehearsal.world),
  );
  expect(causes).toEqual([
    undefined,
    expect.stringMatching(/called Sad$/),
    expect.stringMatching(/Mouth: ah$/),
  ]);
});
