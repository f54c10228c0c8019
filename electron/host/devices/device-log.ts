import type { DeviceEvent, DeviceSummary } from '@sequoia/sdk/internal';

const KEPT_EVENTS = 30;

type Tally = Pick<DeviceSummary, 'sent' | 'missed' | 'recent'>;

/** What each device of a plugin has sent and missed. */
export class DeviceLog {
  private readonly tallies = new Map<string, Tally>();

  of(device: string): Tally {
    return this.tallies.get(device) ?? { sent: 0, missed: 0, recent: [] };
  }

  /** Returns whether this is a cue that should have gone out, and didn't. */
  add(device: string, event: DeviceEvent): boolean {
    const { sent, missed, recent } = this.of(device);
    const lost = ['failed', 'offline', 'down', 'spent'].includes(event.outcome);
    this.tallies.set(device, {
      sent: sent + Number(event.outcome === 'sent'),
      missed: missed + Number(lost),
      recent: [...recent, event].slice(-KEPT_EVENTS),
    });
    return lost;
  }
}
