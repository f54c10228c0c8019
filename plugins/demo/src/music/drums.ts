import { Filter } from './filter';
import type { Strip } from './mixer';
import { Noise } from './noise';
import { fadeOut, SAMPLE_RATE, type Sound } from './sound';

export type DrumName =
  'kick' | 'snare' | 'clap' | 'hat' | 'openHat' | 'highTom' | 'lowTom' | 'crash' | 'impact' | 'riser';

/** Gives the next sample; called once per frame, in order, with the time in seconds since the hit. */
type Signal = (time: number) => number;

/** Renders every unpitched sound once. The riser lasts for `riserSeconds`. */
export function createDrumKit(riserSeconds: number): Record<DrumName, { sound: Sound; strip: Strip }> {
  return {
    kick: { sound: mono(0.3, kick()), strip: { gain: 0.66 } },
    snare: { sound: mono(0.24, snare()), strip: { gain: 0.36, reverb: 0.4 } },
    clap: { sound: wide(0.3, clap), strip: { gain: 0.62, reverb: 0.35 } },
    hat: { sound: mono(0.08, cymbal(3, 7500, 0.016)), strip: { gain: 0.23, pan: -0.3 } },
    openHat: { sound: mono(0.22, cymbal(4, 6500, 0.07)), strip: { gain: 0.2, pan: 0.25, reverb: 0.1 } },
    highTom: { sound: mono(0.35, tom(164.8)), strip: { gain: 0.32, pan: -0.4, reverb: 0.4 } },
    lowTom: { sound: mono(0.35, tom(110)), strip: { gain: 0.36, pan: 0.4, reverb: 0.4 } },
    crash: { sound: wide(2.6, (seed) => cymbal(seed, 3800, 0.6)), strip: { gain: 0.17, reverb: 0.3 } },
    impact: { sound: mono(1.8, impact()), strip: { gain: 0.3, pump: 0.9, reverb: 0.5 } },
    riser: {
      sound: wide(riserSeconds, (seed) => riser(seed, riserSeconds)),
      strip: { gain: 0.26, pump: 0.4, reverb: 0.4 },
    },
  };
}

function record(seconds: number, signal: Signal): Float32Array {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (let frame = 0; frame < samples.length; frame++) samples[frame] = signal(frame / SAMPLE_RATE);
  fadeOut(samples, Math.min(0.08, seconds / 3));
  return samples;
}

function mono(seconds: number, signal: Signal): Sound {
  const samples = record(seconds, signal);
  return { left: samples, right: samples };
}

/** Different noise in each ear spreads a sound across the whole stereo field. */
function wide(seconds: number, signalFor: (seed: number) => Signal): Sound {
  return { left: record(seconds, signalFor(11)), right: record(seconds, signalFor(12)) };
}

/** A struck skin: a sine that starts at `from` Hz and settles at `to` Hz with time constant `fall`. */
function membrane(time: number, from: number, to: number, fall: number): number {
  return Math.sin(2 * Math.PI * (to * time + (from - to) * fall * (1 - Math.exp(-time / fall))));
}

function kick(): Signal {
  const noise = new Noise(1);
  const beater = new Filter(3200);
  return (time) =>
    Math.tanh(1.7 * membrane(time, 230, 52, 0.022) * Math.exp(-time / 0.095)) +
    0.6 * beater.bandPass(noise.next()) * Math.exp(-time / 0.005);
}

function snare(): Signal {
  const noise = new Noise(2);
  const wires = new Filter(3400, 0.4);
  return (time) =>
    0.7 * membrane(time, 330, 196, 0.012) * Math.exp(-time / 0.045) +
    1.2 * wires.bandPass(noise.next()) * Math.exp(-time / 0.075);
}

/** Three quick bursts and a tail, like several hands landing almost together. */
function clap(seed: number): Signal {
  const noise = new Noise(seed);
  const palms = new Filter(1500, 1.1);
  return (time) => {
    const level = time < 0.027 ? Math.exp(-(time % 0.009) / 0.004) : Math.exp(-(time - 0.027) / 0.055);
    return 1.3 * palms.bandPass(noise.next()) * level;
  };
}

function cymbal(seed: number, cutoff: number, decay: number): Signal {
  const noise = new Noise(seed);
  const body = new Filter(cutoff, 0.9);
  const air = new Filter(13_000);
  // Noise ringing in narrow, unrelated bands gives the partials of metal.
  const lowRing = new Filter(cutoff * 1.19, 40);
  const highRing = new Filter(cutoff * 1.53, 40);
  return (time) => {
    const hiss = noise.next();
    const metal = hiss + 2 * (lowRing.bandPass(hiss) + highRing.bandPass(hiss));
    return air.lowPass(body.highPass(metal)) * Math.exp(-time / decay);
  };
}

function tom(frequency: number): Signal {
  const noise = new Noise(5);
  const stick = new Filter(2000);
  return (time) =>
    membrane(time, frequency * 1.9, frequency, 0.05) * Math.exp(-time / 0.11) +
    0.7 * stick.bandPass(noise.next()) * Math.exp(-time / 0.02);
}

function impact(): Signal {
  const noise = new Noise(6);
  const blast = new Filter(6000);
  return (time) => {
    blast.tune(200 + 6000 * Math.exp(-time / 0.2));
    return (0.7 * membrane(time, 110, 36, 0.2) + blast.lowPass(noise.next())) * Math.exp(-time / 0.4);
  };
}

function riser(seed: number, seconds: number): Signal {
  const noise = new Noise(seed);
  const sweep = new Filter(400, 2);
  return (time) => {
    const progress = time / seconds;
    sweep.tune(400 * Math.exp(3.1 * progress));
    return sweep.bandPass(noise.next()) * progress * (0.4 + 0.6 * progress);
  };
}
