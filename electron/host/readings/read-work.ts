import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { messageOf, pack, type Registry, readersOf, runReaders } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, errorCode, refuseUnlessFile, withFile } from '../file-errors';
import { companionPath } from '../storage/media-paths';
import { READ_LIMITS, type ReadJob, type ReadResult, type Stored } from './read-job';
import { fingerprintOf } from './sources';

/** Runs the readers of one file, in a job's process. */
export async function doRead({ file, into }: ReadJob, registry: Registry): Promise<ReadResult> {
  const name = basename(file);
  const readers = readersOf(registry, name);
  if (readers.length === 0) throw new Refusal('its plugin did not load for the job; see the plugin log');
  const sources: Record<string, string> = {};
  let total = 0;
  const load = (path: string, as: string): Uint8Array => {
    sources[as] = '';
    const found = statSync(path);
    sources[as] = fingerprintOf(found);
    refuseUnlessFile(found);
    total += found.size;
    if (total > READ_LIMITS.fileBytes)
      throw new Refusal(`it is larger than ${READ_LIMITS.fileBytes / 1e6} MB`);
    const bytes = readFileSync(path);
    // Readers hand `bytes.buffer` to loaders, and Node keeps small files in a shared one.
    return bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
  };
  let own: Uint8Array;
  try {
    own = load(file, name);
  } catch (error) {
    throw new Refusal(causeOf(error));
  }
  /** Such as a lock, which may pass while the files stay as they are. */
  let passing = false;
  const { contents, problem } = await runReaders(registry, name, own, (companion) => {
    const path = companionPath(file, companion);
    if (!path) throw new Refusal(`it needs ${companion}, which is outside its folder`);
    try {
      return load(path, companion);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') throw new Refusal(`it needs ${companion} beside it`);
      passing = true;
      throw new Refusal(`${companion}: ${causeOf(error)}`);
    }
  });
  if (problem !== undefined && (passing || !into)) throw new Refusal(problem);
  if (!into) {
    const parts = readers.map(({ reading, reader }) => reader.describe?.(contents[reading.id]));
    return { description: JSON.parse(JSON.stringify(Object.assign({}, ...parts))) };
  }
  let packed: Uint8Array;
  try {
    packed = pack({ contents, problem, sources } satisfies Stored);
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
  withFile('the cache', () => writeFileAtomic.sync(into, Buffer.from(packed.buffer)));
  return {};
}
