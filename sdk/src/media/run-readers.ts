import { Hang } from '../plugin/plugin-calls';
import type { Reader } from '../plugin/reading';
import type { Tables } from '../plugin/tables';
import { messageOf } from '../refusal';
import { companionsOf, readersOf } from './file-kinds';
import type { FileContents } from './readings';

const LONGEST_CAUSE = 500;

/** Runs each reader of a file's kind. One that fails costs the others nothing. */
export async function runReaders(
  tables: Tables,
  name: string,
  bytes: Uint8Array,
  companion: (path: string) => Uint8Array,
): Promise<FileContents> {
  let named: readonly string[] | undefined;
  const file: Parameters<Reader['read']>[0] = {
    name,
    bytes(path?: string): Uint8Array {
      if (path === undefined) return bytes;
      named ??= companionsOf(tables, name, bytes);
      if (!named.includes(path)) throw new Error(`${path} is not among its companions`);
      return companion(path);
    },
  };
  const contents: Record<string, unknown> = {};
  let problem: string | undefined;
  for (const { reading, reader } of readersOf(tables, name)) {
    try {
      contents[reading.id] = await reader.read(file);
    } catch (error) {
      // That says more of the machine than of the file.
      if (error instanceof Hang) throw error;
      problem ??= messageOf(error).slice(0, LONGEST_CAUSE);
    }
  }
  return { contents, problem };
}
