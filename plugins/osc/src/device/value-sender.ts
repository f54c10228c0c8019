import { EvalType, type Section, seconds, type World } from '@sequoia/sdk';
import { INT32, type Message, spellMessage } from '../message';
import type { DestinationState, Resting, Source } from '../values';

/** So an address is sent at most 40 times a second. */
const GAP = seconds(0.025);
/** A value that has been still for this long has arrived, and is logged. */
const SETTLED = seconds(0.25);
/** A section that vanishes with less than this to run, beyond the step, has ended, and was not muted or deleted. */
const NEAR_END = seconds(0.05);

export interface Outlet {
  send(message: Message): void;
  log(text: string, section?: Section): void;
}

interface Channel {
  wanted: number;
  whole: boolean;
  source?: Source;
  sent?: { value: number; whole: boolean; at: number };
  /** What was last sent, until it is logged. */
  unlogged?: string;
  /** The id of the section that its last line in the log was for. */
  loggedFor?: string;
}

function messageOf(address: string, { value, whole }: { value: number; whole: boolean }): Message {
  return { address, args: [{ type: whole ? 'integer' : 'float', value }] };
}

/** Sends the values that have changed. The log has where each move begins and ends, and not its every step. */
export class ValueSender {
  private readonly channels = new Map<string, Channel>();
  private readonly wholes: ReadonlySet<string>;
  private time = 0;

  constructor(
    resting: readonly Resting[],
    private readonly outlet: Outlet,
  ) {
    this.wholes = new Set(resting.flatMap(({ address, whole }) => (whole ? address : [])));
  }

  /** The next update sends the present values in full. */
  forget(): void {
    this.channels.clear();
  }

  /** Sends again what was last sent, without a line in the log. */
  repeat(): void {
    for (const [address, { sent }] of this.channels) if (sent) this.outlet.send(messageOf(address, sent));
  }

  update({ values, sources }: DestinationState, { time, clock }: World, type: EvalType): void {
    const step = type === EvalType.Play ? time - this.time : -1;
    this.time = time;
    for (const [address, wanted] of Object.entries(values)) {
      const [before, source] = [this.channels.get(address), sources[address]];
      const whole = this.wholes.has(address) || (source?.section.data.whole ?? false);
      this.channels.set(address, { ...before, wanted, whole, source });
    }
    const first: string[] = [];
    for (const [address, channel] of this.channels) {
      const { source, sent } = channel;
      const driven = Object.hasOwn(values, address);
      if (!driven && source && step > 0 && source.left <= step + NEAR_END) channel.wanted = source.last;
      // Only the step in which it vanished can be its end.
      if (!driven) channel.source = source && { ...source, left: Infinity };
      const { wanted, whole } = channel;
      const value = whole
        ? Math.min(INT32.max, Math.max(INT32.min, Math.round(wanted)))
        : Math.fround(wanted);
      // A rewind takes the clock back.
      const since = sent ? Math.abs(clock - sent.at) : Infinity;
      if (sent?.value === value && sent.whole === whole) {
        if (since < SETTLED) continue;
        this.log(channel);
        if (!driven) this.channels.delete(address);
      } else if (since >= GAP) {
        channel.sent = { value, whole, at: clock };
        this.outlet.send(messageOf(address, channel.sent));
        const line = spellMessage(messageOf(address, { value: Number(value.toFixed(4)), whole }));
        if (!sent && !source) first.push(line);
        else channel.unlogged = line;
        if (since >= SETTLED || channel.loggedFor !== source?.section.id) this.log(channel);
      }
    }
    if (first.length > 0) this.outlet.log(first.join('; '));
  }

  private log(channel: Channel): void {
    const section = channel.source?.section;
    if (channel.unlogged) this.outlet.log(channel.unlogged, section);
    channel.unlogged = undefined;
    channel.loggedFor = section?.id;
  }
}
