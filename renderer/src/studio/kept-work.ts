import { z } from '@sequoia/sdk';

/** Text that isn't saved, with the hash of the file that it began as. */
export interface Draft {
  readonly text: string;
  readonly base: string | null;
}

const workSchema = z.object({
  drafts: z.array(z.tuple([z.string(), z.object({ text: z.string(), base: z.string().nullable() })])),
  tabs: z.array(z.string()),
  active: z.string().nullable(),
});

type Work = z.output<typeof workSchema>;

/** What the studio has open of one plugin, in the browser's storage. It is too large and changes too often for the host. */
export class KeptWork {
  readonly initial: Work;
  private readonly key: string;
  private written: ReadonlyMap<string, Draft>;

  constructor(folder: string) {
    this.key = `sequoia.work ${folder}`;
    this.initial = this.read();
    this.written = new Map(this.initial.drafts);
  }

  /** False if the storage is full, or off. It is shared with other windows, so only drafts that changed here are written. */
  keep(own: ReadonlyMap<string, Draft>, tabs: string[], active: string | null): boolean {
    const drafts = new Map<string, Draft>(this.read().drafts);
    for (const path of this.written.keys()) if (!own.has(path)) drafts.delete(path);
    for (const [path, draft] of own) if (draft !== this.written.get(path)) drafts.set(path, draft);
    try {
      localStorage.setItem(this.key, JSON.stringify({ drafts: [...drafts], tabs, active }));
      this.written = new Map(own);
      return true;
    } catch {
      return false;
    }
  }

  private read(): Work {
    try {
      return workSchema.parse(JSON.parse(localStorage.getItem(this.key) ?? ''));
    } catch {
      return { drafts: [], tabs: [], active: null };
    }
  }
}
