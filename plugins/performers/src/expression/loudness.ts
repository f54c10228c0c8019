/** All that is needed of an `AudioBuffer`. */
export interface Sound {
  sampleRate: number;
  length: number;
  numberOfChannels: number;
  getChannelData(channel: number): Float32Array;
}

/** About a syllable's attack: any shorter and the mouth flutters with the pitch. */
const WINDOW_SECONDS = 0.07;
/** Lips part a little before the sound. */
const LEAD_SECONDS = 0.02;
/** Below this is a rumble, or a mix's bass and kick. */
const LOWEST_HZ = 200;
/** The mouth is shut this many decibels under the file's loud parts. */
const RANGE_DB = 24;
/** A file's level is judged from so many places, which takes the same time for any length. */
const PROBES = 300;
/** So that the hiss of a silent file isn't taken for singing. */
const QUIETEST = 0.003;

/** The root mean square in a triangular window about a time. */
function levelAt(sound: Sound, seconds: number): number {
  const half = Math.round((WINDOW_SECONDS * sound.sampleRate) / 2);
  const middle = Math.round(seconds * sound.sampleRate);
  const left = sound.getChannelData(0);
  const right = sound.getChannelData(Math.min(1, sound.numberOfChannels - 1));
  const follow = 1 - Math.exp((-2 * Math.PI * LOWEST_HZ) / sound.sampleRate);
  const [from, to] = [Math.max(0, middle - half), Math.min(sound.length, middle + half)];
  let [low, sum] = [((left[from] ?? 0) + (right[from] ?? 0)) / 2, 0];
  for (let i = from; i < to; i++) {
    const sample = ((left[i] as number) + (right[i] as number)) / 2;
    low += (sample - low) * follow;
    sum += (sample - low) ** 2 * (1 - Math.abs(i - middle) / half);
  }
  return Math.sqrt(sum / half);
}

const loudParts = new WeakMap<Sound, number>();

/** The level of its loud parts, however little of the file they fill. */
function loudIn(sound: Sound): number {
  let loud = loudParts.get(sound);
  if (loud === undefined) {
    const step = sound.length / sound.sampleRate / PROBES;
    const levels = Float64Array.from({ length: PROBES }, (_, i) => levelAt(sound, (i + 0.5) * step)).sort();
    const sung = levels.filter((level) => level > (levels.at(-1) ?? 0) / 10);
    loud = Math.max(QUIETEST, sung[Math.floor(sung.length * 0.9)] ?? 0);
    loudParts.set(sound, loud);
  }
  return loud;
}

/** How far a mouth is open at a time in a vocal, from 0 to 1, whatever level the file was recorded at. */
export function mouthAt(sound: Sound, seconds: number, loop: boolean): number {
  const length = sound.length / sound.sampleRate;
  const ahead = seconds + LEAD_SECONDS;
  const level = levelAt(sound, loop ? ahead - Math.floor(ahead / length) * length : ahead);
  const share = 1 + (20 * Math.log10(level / loudIn(sound))) / RANGE_DB;
  return Math.min(1, Math.max(0, share)) ** 2;
}
