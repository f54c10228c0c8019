import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { cp, mkdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@sequoia/sdk';
import { Parser, type ReadEntry } from 'tar';
import { withFileAsync } from '../file-errors';

/** Of a plugin's own files, unpacked. */
const PACKAGE_LIMITS = { megabytes: 200, files: 20_000 } as const;

/** Counts what is being copied, and refuses once that is too much. */
function tally(): (bytes: number) => void {
  let [files, total] = [0, 0];
  return (bytes) => {
    total += bytes;
    if (++files > PACKAGE_LIMITS.files) throw new Refusal(`it has more than ${PACKAGE_LIMITS.files} files`);
    if (total > PACKAGE_LIMITS.megabytes * 2 ** 20)
      throw new Refusal(`it holds more than ${PACKAGE_LIMITS.megabytes} MB`);
  };
}

/** Copies a plugin's own files: neither its dependencies nor its history. Links become what they point at. */
export function copyFolder(source: string, into: string): Promise<void> {
  const count = tally();
  const filter = async (path: string): Promise<boolean> => {
    if (path !== source && ['node_modules', '.git'].includes(basename(path))) return false;
    const stats = await stat(path);
    count(stats.isFile() ? stats.size : 0);
    return true;
  };
  return withFileAsync(source, () => cp(source, into, { recursive: true, dereference: true, filter }));
}

/** The parts of an entry's path, if it stays inside the folder that it is unpacked into on every system. */
function partsOf({ path, type }: ReadEntry): string[] {
  const parts = path.split(/[\\/]/);
  if (parts[0] === '' || parts.some((part) => /^\.[. ]+$|:/.test(part)))
    throw new Refusal(`its entry "${path}" would lie outside its folder`);
  if (!['File', 'OldFile', 'ContiguousFile', 'Directory'].includes(type))
    throw new Refusal(`its entry "${path}" is a link or a device; pack it with "npm pack"`);
  return parts.filter((part) => part !== '' && part !== '.');
}

/** Checks every entry of an archive. `take` is given each file, and returns undefined to pass it over. */
export function readArchive(
  source: string,
  take: (parts: string[], entry: ReadEntry) => Promise<void> | undefined,
): Promise<void> {
  const reading = new Promise<void>((resolve, reject) => {
    if (statSync(source).size > PACKAGE_LIMITS.megabytes * 2 ** 20)
      throw new Refusal(`it holds more than ${PACKAGE_LIMITS.megabytes} MB`);
    const count = tally();
    const taken: Promise<void>[] = [];
    const file = createReadStream(source);
    const parser = new Parser({ strict: true });
    const fail = (error: unknown): void => {
      file.destroy();
      reject(error);
    };
    const onEntry = (entry: ReadEntry): void => {
      try {
        const parts = partsOf(entry);
        count(entry.size);
        const taking = entry.type === 'Directory' ? undefined : take(parts, entry);
        if (taking) taken.push(taking.catch(fail));
        else entry.resume();
      } catch (error) {
        fail(error);
      }
    };
    parser.on('entry', onEntry);
    parser.on('error', () => fail(new Refusal('it is not a whole .tgz archive; make one with "npm pack"')));
    parser.on('end', () => void Promise.all(taken).then(() => resolve()));
    file.on('error', fail).pipe(parser);
  });
  return withFileAsync(source, () => reading);
}

/** Writes the files that are under `top`, the folder that holds package.json: npm's is `package`. */
export function unpackArchive(source: string, top: readonly string[], into: string): Promise<void> {
  const write = async (path: string, entry: ReadEntry): Promise<void> => {
    await mkdir(dirname(path), { recursive: true });
    await pipeline(entry, createWriteStream(path, { mode: (entry.mode ?? 0) & 0o100 ? 0o755 : 0o644 }));
  };
  return readArchive(source, (parts, entry) =>
    top.every((part, i) => parts[i] === part)
      ? write(join(into, ...parts.slice(top.length)), entry)
      : undefined,
  );
}
