import { seconds, type Ticks, ticks, toSeconds } from '@sequoia/sdk';
import type { HostClock } from '../replica/host-clock';

type Output = Pick<AudioContext, 'getOutputTimestamp' | 'currentTime' | 'outputLatency' | 'baseLatency'>;

/**
 * Ties the audio context's time to the host's clock at the loudspeaker: the sample at `contextTime` is
 * being heard at `clock`. Sound is scheduled through this, so the playhead is what the director hears,
 * and a key's stamp needs no second correction for the output's latency.
 */
export class Heard {
  readonly contextTime: number;
  readonly clock: Ticks;
  /** How far what is being rendered is ahead of what is heard, in seconds. */
  readonly latency: number;

  constructor(output: Output, host: HostClock, now: number) {
    const { contextTime, performanceTime } = output.getOutputTimestamp();
    // Both are 0 until the device has asked for its first block.
    const known = contextTime !== undefined && performanceTime;
    this.contextTime = known
      ? contextTime
      : output.currentTime - output.baseLatency - (output.outputLatency || 0);
    this.clock = host.at(known ? performanceTime : now);
    this.latency = Math.max(0, output.currentTime - this.contextTimeAt(host.at(now)));
  }

  contextTimeAt(clock: number): number {
    return this.contextTime + toSeconds(clock - this.clock);
  }

  clockAt(contextTime: number): Ticks {
    return ticks(this.clock + seconds(contextTime - this.contextTime));
  }
}
