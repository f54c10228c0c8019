import { open } from 'node:fs/promises';

/** Makes a rename or a new file last through a power cut. Windows can't open a folder, and doesn't need to. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}
