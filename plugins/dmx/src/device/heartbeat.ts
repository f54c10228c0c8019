import type { DriverStatus } from '@sequoia/sdk/device';
import { readPollReply } from './art-net';

/** Art-Net asks for a poll every 2.5 to 3 s. */
const POLL_MS = 2500;
/** Two polls unanswered, and the time that a node may take over the next. */
const SILENT_MS = 8000;
const MOST_NODES = 256;
const MOST_NAMED = 8;

export interface Condition {
  status: DriverStatus;
  cause?: string;
}

interface Node {
  name: string;
  outputs: Set<number>;
  at: number;
}

function described({ name, outputs }: Node): string {
  const numbers = [...outputs].sort((a, b) => a - b);
  const listed = numbers.slice(0, MOST_NAMED).join(', ') + (numbers.length > MOST_NAMED ? '…' : '');
  return listed ? `${name} answers, with outputs on Art-Net ${listed}` : `${name} answers the poll`;
}

/** What an output's polls have shown of its nodes. */
export class Heartbeat {
  private readonly nodes = new Map<string, Node>();
  private malformed = 0;
  private polledAt = Number.NEGATIVE_INFINITY;

  /** Whether it is time for a poll, which is then taken as sent. */
  due(): boolean {
    if (performance.now() - this.polledAt < POLL_MS) return false;
    this.polledAt = performance.now();
    return true;
  }

  forget(): void {
    this.nodes.clear();
  }

  hear(packet: Buffer, from: string): void {
    const reply = readPollReply(packet);
    if (reply === 'malformed') this.malformed++;
    if (typeof reply === 'string') return;
    const before = this.nodes.get(from);
    if (!before && this.nodes.size >= MOST_NODES) return;
    // A node with over four ports answers in several packets.
    const more = before !== undefined && before.at > this.polledAt;
    const outputs = new Set([...(more ? before.outputs : []), ...reply.outputs]);
    this.nodes.set(from, { name: more ? before.name : reply.name || from, outputs, at: performance.now() });
  }

  /** `deaf` is why answers may not be heard. */
  condition(deaf: string | undefined): Condition {
    const { status, cause } = this.ofNodes(deaf);
    return {
      status,
      cause: this.malformed ? `${cause}. Malformed replies dropped: ${this.malformed}` : cause,
    };
  }

  private ofNodes(deaf: string | undefined): Condition {
    const nodes = [...this.nodes.values()];
    const silent = nodes.find(({ at }) => performance.now() - at > SILENT_MS);
    const [first] = nodes;
    if (deaf && (silent || !first))
      return { status: 'unconfirmed', cause: `No answer can be heard: ${deaf}` };
    if (!first) return { status: 'unconfirmed', cause: 'No node has answered, but many never do' };
    if (silent) return { status: 'degraded', cause: `${silent.name} has stopped answering` };
    if (nodes.length === 1) return { status: 'ready', cause: described(first) };
    return { status: 'ready', cause: `${nodes.length} nodes answer, ${first.name} among them` };
  }
}
