/** A long calculation that yields wherever it may be paused, at least every millisecond or so. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 6;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Gives the thread back between slices. `check` runs after each pause, and throws to abandon the work. */
export async function runInSlices<Result>(work: Work<Result>, check: () => void): Promise<Result> {
  for (;;) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await pause(0);
    check();
  }
}
