import { hostname } from 'node:os';
import type { Id } from '@sequoia/sdk';
import { ART_NET_PORT, destinationProblem } from '../destination';
import type { Output } from '../model';
import { ReplyPort } from './reply-port';
import { cidOf } from './sacn';
import { sameRoute, Transmitter } from './transmitter';

/**
 * A driver is made anew at each change of the patch. Its transmitter passes to the next, so that the streams go on
 * unbroken: receivers drop packets whose sequence has gone back.
 */
export class Transmitters {
  private readonly replies = new ReplyPort(ART_NET_PORT);
  private readonly left = new Map<Id, Transmitter>();
  private readonly counts = new Map<Id, Map<number, number>>();

  /** Undefined if the output has nowhere to send to. */
  take(id: Id, output: Output): Transmitter | undefined {
    const before = this.left.get(id);
    this.left.delete(id);
    if (before && sameRoute(before.output, output)) {
      before.output = output;
      return before;
    }
    before?.release();
    before?.close();
    if (destinationProblem(output)) return undefined;
    const counts = this.counts.get(id) ?? new Map<number, number>();
    this.counts.set(id, counts);
    return new Transmitter(output, cidOf(hostname(), id), counts, this.replies);
  }

  /** It is closed unless a driver takes it in the same step. */
  leave(id: Id, transmitter: Transmitter): void {
    transmitter.onCondition = undefined;
    this.left.set(id, transmitter);
    queueMicrotask(() => {
      if (this.left.get(id) !== transmitter) return;
      this.left.delete(id);
      transmitter.close();
    });
  }
}
