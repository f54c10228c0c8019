import { seconds, type Ticks, toSeconds, z } from '@sequoia/sdk';
import type { Anchor } from '@sequoia/sdk/internal';

/** "Moments before": the last host must have been alive this recently when the next one opens the show. */
const LONGEST_OUTAGE_SECONDS = 30;
/** Between two readings, the wall clock and the steady one agree this well unless one has been set or has stopped. */
const DRIFT_SECONDS = 2;
const CRASH_LOOP = { crashes: 3, within: seconds(120) };

const anchorShape = z.looseObject({
  song: z.string(),
  ...Object.fromEntries(
    ['position', 'clock', 'speed', 'unscaled', 'pass', 'passStart', 'run'].map((key) => [key, z.number()]),
  ),
  loop: z
    .object({ start: z.int(), end: z.int() })
    .refine(({ start, end }) => start < end)
    .nullable(),
});

/** What a host in show mode keeps writing down. One that quits in good order leaves none. */
export const pulseSchema = z.object({
  /** The steady clock, which all processes share until the machine restarts. */
  clock: z.int(),
  wall: z.number(),
  anchor: z.custom<Anchor>((value) => anchorShape.safeParse(value).success),
  /** Timecode had the playhead. */
  led: z.boolean().optional(),
  /** When the hosts before this one were last alive. */
  crashes: z.array(z.int()),
  asRun: z.object({ take: z.string().optional(), frame: z.int().min(0) }),
});

export type Pulse = z.output<typeof pulseSchema>;

export interface Verdict {
  playsOn: boolean;
  /** Outputs that were armed may be armed again. */
  arms: boolean;
  crashes: number[];
  message: string;
}

/** Decides how much of a show that was cut short by a crash may carry on by itself. */
export function judgeCrash(pulse: Pulse, clock: Ticks, wall: number): Verdict {
  const outage = toSeconds(clock - pulse.clock);
  const stays = (message: string): Verdict => ({ playsOn: false, arms: false, crashes: [], message });
  if (outage < 0 || Math.abs((wall - pulse.wall) / 1000 - outage) > DRIFT_SECONDS)
    return stays(
      "The app stopped in show mode, and the computer's clock has changed since. It is paused, and outputs are disarmed",
    );
  if (outage > LONGEST_OUTAGE_SECONDS)
    return stays(
      `The app stopped in show mode more than ${LONGEST_OUTAGE_SECONDS} s ago. It is paused, and outputs are disarmed`,
    );
  const crashes = [...pulse.crashes, pulse.clock].filter((at) => clock - at < CRASH_LOOP.within);
  const arms = crashes.length < CRASH_LOOP.crashes;
  const message = arms
    ? `The app stopped in show mode for ${outage.toFixed(1)} s, and has carried on`
    : 'The app keeps stopping in show mode. It has carried on, but outputs are disarmed';
  return { playsOn: true, arms, crashes, message };
}
