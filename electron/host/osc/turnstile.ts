/** How many messages may wait. Any more are dropped, so that a flood leaves no long backlog. */
const ROOM = { ofOne: 200, ofAll: 1000 };
/** A message counts as at least a millisecond of work, which keeps the updates that windows get to 1,000 a second. */
const REST_MS = { after: 5, longest: 20, aMessage: 1 };

interface Job {
  size: number;
  run(): void;
}

/**
 * Runs each sender's jobs in order, and the senders in turn, so that a flood from one holds up no other. While busy it
 * rests about as long as it works, which leaves the host time for all else. An idle one runs a job at once.
 */
export class Turnstile {
  private readonly lines = new Map<string, { size: number; jobs: Job[] }>();
  private size = 0;
  private busy = false;
  private workedMs = 0;

  hasRoom(sender: string): boolean {
    return this.size < ROOM.ofAll && (this.lines.get(sender)?.size ?? 0) < ROOM.ofOne;
  }

  add(sender: string, job: Job): void {
    const line = this.lines.get(sender) ?? { size: 0, jobs: [] };
    this.lines.set(sender, line);
    line.jobs.push(job);
    line.size += job.size;
    this.size += job.size;
    if (!this.busy) this.next();
  }

  clear(): void {
    this.lines.clear();
    this.size = 0;
  }

  private next(): void {
    const [first] = this.lines;
    const job = first?.[1].jobs.shift();
    this.busy = job !== undefined;
    if (!first || !job) return;
    const [sender, line] = first;
    line.size -= job.size;
    this.size -= job.size;
    this.lines.delete(sender);
    if (line.jobs.length > 0) this.lines.set(sender, line);
    const began = performance.now();
    job.run();
    // Only a job's first message has run by now. The others follow in microtasks, and so before the next job.
    this.workedMs += Math.max(REST_MS.aMessage, performance.now() - began) * job.size;
    if (this.workedMs < REST_MS.after || this.size === 0) setImmediate(() => this.next());
    else setTimeout(() => this.next(), Math.min(REST_MS.longest, this.workedMs));
    if (this.workedMs >= REST_MS.after) this.workedMs = 0;
  }
}
