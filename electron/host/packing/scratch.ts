import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId, Refusal } from '@sequoia/sdk';
import { causeOf } from '../file-errors';

/** Lends a hidden folder inside another, from where a rename puts what is whole in its place. */
export async function withScratch<Result>(
  parent: string,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = join(parent, `.sequoia-${newId()}.part`);
  await mkdir(scratch);
  try {
    return await work(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Why work on a zip has ended, after the zip's name. */
export function failureOf(zip: string, error: unknown, signal: AbortSignal | undefined): Refusal {
  return new Refusal(`${zip}: ${signal?.aborted ? 'it was cancelled' : causeOf(error)}`, { cause: error });
}
