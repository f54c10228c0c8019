import { createDrumKit } from './drums';
import { INSTRUMENTS } from './instruments';
import { master } from './master';
import { Mixer } from './mixer';
import type { Score } from './score';
import { sequenceSong } from './sequencer';
import { type Sound, STEPS_PER_BAR, stepsToFrames, stepsToSeconds } from './sound';
import { articulate, oscillate } from './synth';
import { encodeWav } from './wav';

/** Notes let go this many steps early, so that repeated ones stay distinct. */
const NOTE_GAP_STEPS = 0.2;

/**
 * Synthesises a score as a 16-bit stereo 44.1 kHz WAV file, the same on every call. It blocks for up to
 * a second or two, so keep the result.
 */
export function renderSong(score: Score): Uint8Array {
  const { bars, bpm } = score.form;
  const { hits, notes } = sequenceSong(score);
  const kickSteps = hits.filter(({ drum }) => drum === 'kick').map(({ step }) => step);
  const mixer = new Mixer(stepsToFrames(bars * STEPS_PER_BAR, bpm), kickSteps, bpm);

  const kit = createDrumKit(stepsToSeconds(score.riserBars * STEPS_PER_BAR, bpm));
  for (const { drum, step, velocity } of hits) mixer.play(kit[drum].sound, kit[drum].strip, step, velocity);

  // Synthesis costs far more than mixing, so each distinct tone and note is made once, the longest first.
  const tones = new Map<string, Sound>();
  const sounds = new Map<string, Sound>();
  notes.sort((a, b) => b.steps - a.steps);
  for (const { instrument, pitches, step, steps, velocity, brightness } of notes) {
    const { patch, strip } = INSTRUMENTS[instrument];
    const seconds = stepsToSeconds(steps - NOTE_GAP_STEPS, bpm);
    const toneKey = `${instrument} ${pitches}`;
    const tone = tones.get(toneKey) ?? oscillate(patch, pitches, seconds);
    tones.set(toneKey, tone);
    const key = `${toneKey} ${steps} ${brightness}`;
    const sound = sounds.get(key) ?? articulate(tone, patch, seconds, brightness);
    sounds.set(key, sound);
    mixer.play(sound, strip, step, velocity);
  }

  const mix = mixer.finish();
  master(mix);
  return encodeWav(mix);
}
