import { isArtNet, multicastGroup, portOf } from '../destination';
import { CHANNELS, type Output } from '../model';
import { artDmx, artPoll } from './art-net';
import { type Condition, Heartbeat } from './heartbeat';
import { Link } from './link';
import { Pacer } from './pacer';
import type { ReplyPort } from './reply-port';
import { sacnData } from './sacn';

/** E1.31, 6.2.6, asks for three of the packet that ends a stream. A blackout is no less worth repeating. */
const LAST_COPIES = 3;

/** Whether a transmitter for one output's settings can serve another's. */
export function sameRoute(a: Output, b: Output): boolean {
  return (['protocol', 'host', 'interface', 'port', 'poll'] as const).every((key) => a[key] === b[key]);
}

/** An output's streams of packets, by their universes' numbers on the wire. */
export class Transmitter {
  /** Told whenever the condition may have changed. */
  onCondition: ((condition: Condition) => void) | undefined;
  private readonly link: Link;
  private readonly heartbeat: Heartbeat | undefined;
  private readonly pacers = new Map<number, Pacer>();
  private armed = false;
  /** The address that the heartbeat's nodes answered for. A name may come to mean another. */
  private polled: string | undefined;

  /** `output` may be replaced by one with the same route. `counts` are the packets sent so far, by universe. */
  constructor(
    public output: Output,
    private readonly cid: Buffer,
    private readonly counts: Map<number, number>,
    private readonly replies: ReplyPort,
  ) {
    this.heartbeat = isArtNet(output) && output.poll ? new Heartbeat() : undefined;
    this.link = new Link(output, { changed: () => this.check(), heard: this.heard });
  }

  get condition(): Condition {
    const { down, address, failing } = this.link;
    if (down) return { status: 'offline', cause: down };
    if (address === undefined) return { status: 'connecting' };
    if (failing) return { status: 'degraded', cause: failing };
    if (!isArtNet(this.output)) return { status: 'unconfirmed', cause: 'sACN receivers never answer' };
    if (!this.heartbeat) return { status: 'unconfirmed', cause: 'The node is not polled' };
    if (!this.mayPoll) return { status: 'unconfirmed', cause: 'Polls are broadcast only while armed' };
    return this.heartbeat.condition(this.replies.deaf);
  }

  /** Sends these universes from now on, and ends the stream of any other. */
  send(universes: ReadonlyMap<number, Uint8Array>): void {
    this.armed = true;
    for (const universe of this.pacers.keys()) if (!universes.has(universe)) this.end(universe, true);
    for (const [universe, levels] of universes) {
      const pacer = this.pacers.get(universe) ?? new Pacer((due) => this.emit(universe, due, false));
      this.pacers.set(universe, pacer);
      pacer.set(levels);
    }
  }

  /** Ends every stream as the output says: at once, since the process may be about to end. */
  release(): void {
    for (const universe of this.pacers.keys()) this.end(universe, this.output.onDisarm === 'blackout');
    this.armed = false;
    if (!this.mayPoll) this.heartbeat?.forget();
    this.onCondition?.(this.condition);
  }

  /** Stops without a word, as when another process takes over. */
  close(): void {
    this.halt();
    this.link.close();
    this.replies.want(this, undefined);
  }

  /** Opening a show must not broadcast. */
  private get mayPoll(): boolean {
    return this.armed || this.output.protocol !== 'artnet-broadcast';
  }

  private readonly heard = (packet: Buffer, from: string): void => {
    const asked = from === this.link.address || this.output.protocol === 'artnet-broadcast';
    if (asked && this.mayPoll) this.heartbeat?.hear(packet, from);
  };

  private halt(): void {
    for (const pacer of this.pacers.values()) pacer.stop();
    this.armed = false;
  }

  private check(): void {
    const { address } = this.link;
    // An offline driver is not told of a disarm, so it must not resume by itself.
    if (address === undefined) this.halt();
    else if (address !== this.polled) {
      this.polled = address;
      this.heartbeat?.forget();
    }
    const heard = this.heartbeat && this.mayPoll ? this.heard : undefined;
    const needs = address !== undefined && isArtNet(this.output);
    this.replies.want(this, needs ? { address, port: portOf(this.output), heard } : undefined);
    if (needs && heard && this.heartbeat?.due()) this.link.send(artPoll());
    this.onCondition?.(this.condition);
  }

  private end(universe: number, blackout: boolean): void {
    const pacer = this.pacers.get(universe);
    this.pacers.delete(universe);
    if (!pacer?.levels) return;
    const levels = blackout ? new Uint8Array(CHANNELS) : pacer.levels;
    const artNet = isArtNet(this.output);
    // Receivers ignore the levels in a packet that ends a stream.
    if (blackout || pacer.waiting) this.emit(universe, levels, false);
    pacer.stop();
    const more = artNet ? (blackout ? LAST_COPIES - 1 : 0) : LAST_COPIES;
    for (let i = 0; i < more; i++) this.emit(universe, levels, true);
  }

  private emit(universe: number, levels: Uint8Array, last: boolean): void {
    const { output, link, cid } = this;
    const count = this.counts.get(universe) ?? 0;
    this.counts.set(universe, count + 1);
    const packet = isArtNet(output)
      ? artDmx(universe, count, levels)
      : sacnData({ ...output, cid }, universe, count, levels, last);
    link.send(packet, output.protocol === 'sacn-multicast' ? multicastGroup(universe) : link.address);
  }
}
