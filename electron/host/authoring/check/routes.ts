import { EvalType, seconds, type Ticks, ticks, toSeconds } from '@sequoia/sdk';
import { TRIAL_LENGTH, type Trial } from './trial-song';

const STEP = seconds(1 / 24);
const TIMES = Array.from({ length: TRIAL_LENGTH / STEP }, (_, i) => ticks(i * STEP));
/** Every quarter of a second, which takes in the sections' edges. */
const STOPS = TIMES.filter((_, i) => i % 6 === 0);
/** Each stop once, in leaps that go both ways. */
const LEAPS = STOPS.map((_, i) => STOPS[(i * 19) % STOPS.length] as Ticks);

/** Every plain value in a state, by its path. */
type Leaves = Map<string, unknown>;

function leavesOf(value: unknown, path = 'state', into: Leaves = new Map(), above: unknown[] = []): Leaves {
  if (typeof value !== 'object' || value === null)
    return into.set(path, typeof value === 'function' || value);
  if (above.includes(value)) return into;
  for (const [key, inner] of Object.entries(value))
    leavesOf(inner, `${path}.${key}`, into, [...above, value]);
  return into;
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'number' || typeof b !== 'number') return a === b;
  return a === b || Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
}

const shown = (value: unknown): string =>
  typeof value === 'string'
    ? JSON.stringify(value)
    : String(typeof value === 'number' ? +value.toPrecision(10) : value);

/** The state at each stop that is reached by stepping through some times. Throws if anything is switched off. */
function travel(
  { composer, object, fault }: Trial,
  times: readonly Ticks[],
  type: EvalType,
): Map<Ticks, Leaves> {
  const states = new Map<Ticks, Leaves>();
  if (type === EvalType.Play) composer.start();
  for (const [i, time] of times.entries()) {
    composer.evaluate(times[i - 1] ?? time, time, i === 0 ? EvalType.Jump : type);
    if (STOPS.includes(time)) states.set(time, leavesOf(object.state));
  }
  composer.stop();
  const why = fault();
  if (why) throw new Error(why);
  return states;
}

/** Says where the state depends on how the playhead came to a time, or isn't a number, if anywhere. */
export function compareRoutes(begin: () => Trial): string | undefined {
  const played = travel(begin(), TIMES, EvalType.Play);
  const others = {
    'by a seek': new Map(STOPS.flatMap((time) => [...travel(begin(), [time], EvalType.Jump)])),
    'in reverse': travel(begin(), [...TIMES].reverse(), EvalType.Play),
    'after other seeks': travel(begin(), LEAPS, EvalType.Jump),
    'by scrubbing': travel(begin(), LEAPS, EvalType.Scrub),
  };
  for (const [route, states] of Object.entries(others)) {
    for (const [time, expected] of played) {
      const state: Leaves = states.get(time) ?? new Map();
      for (const path of new Set([...expected.keys(), ...state.keys()])) {
        const [byPlay, here] = [expected.get(path), state.get(path)];
        const at = `at ${toSeconds(time)} s, ${path} is ${shown(byPlay)}`;
        if (Number.isNaN(byPlay)) return at;
        if (!isSame(byPlay, here))
          return `${at} by play but ${shown(here)} ${route}; work it out from the sections and the time alone, and keep no history`;
      }
    }
  }
  return undefined;
}
