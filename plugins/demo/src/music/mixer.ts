import { addEcho, addReverb } from './effects';
import { SAMPLE_RATE, type Sound, silence, stepsToFrames } from './sound';

/** One channel of the desk. The sends and the pump run from 0 (off) to 1. */
export interface Strip {
  gain: number;
  /** -1 is left, 1 is right. */
  pan?: number;
  /** How far the sound ducks under each kick. */
  pump?: number;
  reverb?: number;
  echo?: number;
}

const DUCK_ATTACK_SECONDS = 0.004;
const DUCK_STEPS = 2.8;

/** Sums sounds onto one stereo bus, with a sidechain keyed by the kick and two shared effects. */
export class Mixer {
  private readonly bus: Sound;
  private readonly reverbSend: Float32Array;
  private readonly echoSend: Float32Array;
  private readonly sidechain: Float32Array;

  constructor(
    frames: number,
    kickSteps: readonly number[],
    private readonly bpm: number,
  ) {
    this.bus = silence(frames);
    this.reverbSend = new Float32Array(frames);
    this.echoSend = new Float32Array(frames);
    this.sidechain = createSidechain(frames, kickSteps, bpm);
  }

  /** Whatever would sound past the end of the bus is dropped. */
  play(sound: Sound, strip: Strip, step: number, velocity: number): void {
    const { gain, pan = 0, pump = 0, reverb = 0, echo = 0 } = strip;
    const start = stepsToFrames(step, this.bpm);
    // The loop below is the dearest in a song, and is quickest with one index into every array.
    const during = (lane: Float32Array): Float32Array => lane.subarray(start, start + sound.left.length);
    const busLeft = during(this.bus.left);
    const busRight = during(this.bus.right);
    const reverbSend = during(this.reverbSend);
    const echoSend = during(this.echoSend);
    const sidechain = during(this.sidechain);
    const { left: soundLeft, right: soundRight } = sound;
    const leftGain = gain * velocity * Math.sqrt(1 - pan);
    const rightGain = gain * velocity * Math.sqrt(1 + pan);
    const frames = busLeft.length;
    for (let frame = 0; frame < frames; frame++) {
      const ducked = 1 - pump * (sidechain[frame] as number);
      const left = (soundLeft[frame] as number) * leftGain * ducked;
      const right = (soundRight[frame] as number) * rightGain * ducked;
      busLeft[frame] = (busLeft[frame] as number) + left;
      busRight[frame] = (busRight[frame] as number) + right;
      if (reverb > 0) reverbSend[frame] = (reverbSend[frame] as number) + (left + right) * reverb;
      if (echo > 0) echoSend[frame] = (echoSend[frame] as number) + (left + right) * echo;
    }
  }

  /** Adds the effects and hands over the bus. Call it once, after the last `play`. */
  finish(): Sound {
    addEcho(this.bus, this.echoSend, this.bpm);
    addReverb(this.bus, this.reverbSend);
    return this.bus;
  }
}

/** A curve that is 1 on each kick and eases back to 0. It starts just early, to clear the kick's attack. */
function createSidechain(frames: number, kickSteps: readonly number[], bpm: number): Float32Array {
  const attack = Math.round(DUCK_ATTACK_SECONDS * SAMPLE_RATE);
  const release = stepsToFrames(DUCK_STEPS, bpm);
  const dip = Float32Array.from(
    { length: release },
    (_, frame) => (1 + Math.cos((Math.PI * frame) / release)) / 2,
  );
  const curve = new Float32Array(frames);
  for (const step of [...kickSteps].sort((a, b) => a - b)) {
    const start = stepsToFrames(step, bpm);
    // The dip before may still be easing back.
    for (let frame = Math.max(0, start - attack); frame < start; frame++) {
      curve[frame] = Math.max(curve[frame] ?? 0, 1 - (start - frame) / attack);
    }
    curve.set(dip.subarray(0, frames - start), start);
  }
  return curve;
}
