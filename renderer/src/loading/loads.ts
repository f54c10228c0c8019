import { Cell } from '../replica/signal';

export interface Load {
  name: string;
  /** How much of the file has been fetched, in hundredths. Undefined before and after: while it is decoded, say. */
  percent?: number;
}

/** The files that this window is fetching or decoding. */
export class Loads {
  readonly running = new Cell<readonly Load[]>([]);

  /** Lists a file while `work` runs, which tells how much of it has been fetched. */
  async during<Result>(
    name: string,
    work: (tell: (fraction: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const { running } = this;
    const load: Load = { name };
    // Whoever asks for a file may be in the middle of rendering.
    await Promise.resolve();
    running.set([...running.value, load]);
    try {
      return await work((fraction) => {
        const percent = fraction < 1 ? Math.floor(fraction * 100) : undefined;
        if (percent === load.percent) return;
        load.percent = percent;
        running.set([...running.value]);
      });
    } finally {
      running.set(running.value.filter((one) => one !== load));
    }
  }
}
