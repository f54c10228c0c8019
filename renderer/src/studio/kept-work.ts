import { z } from '@sequoia/sdk';

const workSchema = z.object({
  /** Text that isn't saved, by path, with the hash of the file that it began as. */
  drafts: z.array(z.tuple([z.string(), z.object({ text: z.string(), base: z.string().nullable() })])),
  tabs: z.array(z.string()),
  active: z.string().nullable(),
});

/** What the studio has open of one plugin. It is too large and changes too often to go to the host. */
export type KeptWork = z.output<typeof workSchema>;

const keyOf = (folder: string): string => `sequoia.work ${folder}`;

export function readWork(folder: string): KeptWork | undefined {
  try {
    return workSchema.parse(JSON.parse(localStorage.getItem(keyOf(folder)) ?? ''));
  } catch {
    return undefined;
  }
}

/** False if the browser's storage is full, or off. */
export function keepWork(folder: string, work: KeptWork): boolean {
  try {
    localStorage.setItem(keyOf(folder), JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
