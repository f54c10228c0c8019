import { Filter } from './filter';
import { SAMPLE_RATE, type Sound, stepsToFrames } from './sound';

const ECHO_STEPS = 3;
const ECHO_FEEDBACK = 0.55;
const ECHO_LEVEL = 0.6;

/** Time for the reverb to fall by 60 dB. */
const REVERB_SECONDS = 2.2;
const REVERB_LEVEL = 0.24;
/** Share of the treble that survives each reflection. */
const REVERB_BRIGHTNESS = 0.6;

/** Adds a dotted-eighth echo of `send` to `bus`, bouncing from left to right. Overwrites `send`. */
export function addEcho({ left, right }: Sound, send: Float32Array, bpm: number): void {
  const delay = stepsToFrames(ECHO_STEPS, bpm);
  const tone = new Filter(1200, 0.35);
  // `send` doubles as the delay line: one tap feeds each side, and the later tap is fed back.
  for (let frame = 0; frame < send.length; frame++) {
    const first = frame < delay ? 0 : (send[frame - delay] ?? 0);
    const second = frame < 2 * delay ? 0 : (send[frame - 2 * delay] ?? 0) * ECHO_FEEDBACK;
    send[frame] = tone.bandPass((send[frame] ?? 0) + second * ECHO_FEEDBACK);
    left[frame] = (left[frame] ?? 0) + first * ECHO_LEVEL;
    right[frame] = (right[frame] ?? 0) + second * ECHO_LEVEL;
  }
}

/** Adds a hall reverb of `send` to `bus`, from a four-line feedback delay network. */
export function addReverb({ left, right }: Sound, send: Float32Array): void {
  // Bass in a reverb muddies the kick.
  const lowCut = new Filter(280);
  // Prime lengths keep the reflections from lining up and ringing.
  const first = new Diffuser(149);
  const second = new Diffuser(347);
  const third = new Diffuser(587);
  const fourth = new Diffuser(1031);
  const a = new Reflection(1913);
  const b = new Reflection(2593);
  const c = new Reflection(3301);
  const d = new Reflection(4127);
  for (let frame = 0; frame < send.length; frame++) {
    const input = fourth.pass(third.pass(second.pass(first.pass(lowCut.highPass(send[frame] ?? 0)))));
    const sumAB = a.output + b.output;
    const sumCD = c.output + d.output;
    const differenceAB = a.output - b.output;
    const differenceCD = c.output - d.output;
    a.push(input + (sumAB + sumCD) / 2);
    b.push(input + (differenceAB + differenceCD) / 2);
    c.push(input + (sumAB - sumCD) / 2);
    d.push(input + (differenceAB - differenceCD) / 2);
    left[frame] = (left[frame] ?? 0) + (a.output + d.output) * REVERB_LEVEL;
    right[frame] = (right[frame] ?? 0) + (b.output - c.output) * REVERB_LEVEL;
  }
}

/** An all-pass filter: smears each click into many without colouring the sound. */
class Diffuser {
  private position = 0;
  private readonly line: Float32Array;

  constructor(frames: number) {
    this.line = new Float32Array(frames);
  }

  pass(input: number): number {
    const delayed = this.line[this.position] ?? 0;
    const fed = input + 0.62 * delayed;
    this.line[this.position] = fed;
    if (++this.position === this.line.length) this.position = 0;
    return delayed - 0.62 * fed;
  }
}

/** One path across the hall: a delay that loses level and treble. */
class Reflection {
  output = 0;
  private position = 0;
  private readonly line: Float32Array;
  private readonly gain: number;

  constructor(frames: number) {
    this.line = new Float32Array(frames);
    this.gain = 0.001 ** (frames / SAMPLE_RATE / REVERB_SECONDS);
  }

  push(input: number): void {
    this.output += REVERB_BRIGHTNESS * ((this.line[this.position] ?? 0) - this.output);
    this.line[this.position] = input * this.gain;
    if (++this.position === this.line.length) this.position = 0;
  }
}
