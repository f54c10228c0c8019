/** How many messages may wait. Any more are dropped, so that a flood leaves no long backlog. */
const ROOM = { ofOne: 200, ofAll: 1000 };
const LONGEST_REST_MS = 20;

interface Job {
  size: number;
  run(): void;
}

/**
 * Runs each sender's jobs in order, and the senders in turn, so that a flood from one holds up no other. It rests
 * after a job for about as long as that took, which leaves the host time for all else. An idle one runs a job at once.
 */
export class Turnstile {
  private readonly lines = new Map<string, { size: number; jobs: Job[] }>();
  private size = 0;
  private resting: NodeJS.Timeout | undefined;

  hasRoom(sender: string): boolean {
    return this.size < ROOM.ofAll && (this.lines.get(sender)?.size ?? 0) < ROOM.ofOne;
  }

  add(sender: string, job: Job): void {
    const line = this.lines.get(sender) ?? { size: 0, jobs: [] };
    this.lines.set(sender, line);
    line.jobs.push(job);
    line.size += job.size;
    this.size += job.size;
    if (!this.resting) this.next();
  }

  clear(): void {
    this.lines.clear();
    this.size = 0;
  }

  private next(): void {
    this.resting = undefined;
    const [first] = this.lines;
    const job = first?.[1].jobs.shift();
    if (!first || !job) return;
    const [sender, line] = first;
    line.size -= job.size;
    this.size -= job.size;
    this.lines.delete(sender);
    if (line.jobs.length > 0) this.lines.set(sender, line);
    const began = performance.now();
    // A bundle's later commands run in microtasks, which are over when this fires.
    this.resting = setTimeout(() => {
      this.resting = setTimeout(() => this.next(), Math.min(LONGEST_REST_MS, performance.now() - began - 2));
    });
    job.run();
  }
}
