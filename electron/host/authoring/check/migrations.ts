import { Hang, type ItemType, messageOf } from '@sequoia/sdk/internal';
import { firstIssue } from '../../first-issue';
import type { Flaw } from './finding';
import { isRecord, plainSample } from './samples';

type Data = Record<string, unknown>;

/** Nothing says what a field held in an earlier version, so these are tried in it. */
const GUESSES = [1, 0, 'text', '#808080', true, [1, 1, 1], [], { x: 1, y: 1, z: 1 }, undefined];

/** The fields that migrations have read, and those of them that weren't there. */
interface Reads {
  all: Set<string>;
  absent: Set<string>;
}

/** Migrates data of a version as the app would. Returns what went wrong. */
function attempt(
  type: ItemType,
  version: number,
  given: Data,
  reads: Reads,
): Omit<Flaw, 'level'> | undefined {
  const watching: ProxyHandler<Data> = {
    get(data, key) {
      if (typeof key === 'string' && key !== 'toJSON') {
        reads.all.add(key);
        if (!(key in data)) reads.absent.add(key);
      }
      return Reflect.get(data, key);
    },
  };
  let data: Data = JSON.parse(JSON.stringify(given));
  for (const [i, migrate] of [...type.migrations.entries()].slice(version - 1)) {
    try {
      const migrated: unknown = migrate(new Proxy(data, watching));
      if (!isRecord(migrated)) return { message: `migration ${i + 1} of ${type.id} returns no data` };
      data = { ...migrated };
    } catch (thrown) {
      // structuredClone refuses the proxy, and would take the app's plain data.
      if (messageOf(thrown).includes('could not be cloned')) return undefined;
      return { message: `migration ${i + 1} of ${type.id} throws: ${messageOf(thrown)}`, thrown };
    }
  }
  const { error } = type.model.safeParse(data);
  return (
    error && {
      message: `${type.id}, migrated from version ${version}, doesn't fit its model (${firstIssue(error)})`,
    }
  );
}

/** From each earlier version, the migrations have to turn some plausible data into data that fits the model. */
export function checkMigrations(type: ItemType): Flaw[] {
  const today = plainSample(type.model) ?? {};
  // The newest first, so that the fault is laid at the migration that has it.
  for (let version = type.version - 1; version >= 1; version--) {
    const reads: Reads = { all: new Set(), absent: new Set() };
    const failure = attempt(type, version, today, reads);
    if (!failure) continue;
    if (failure.thrown instanceof Hang) return [{ level: 'error', ...failure }];
    const works = (keys: readonly string[], guess: unknown): boolean =>
      !attempt(type, version, { ...today, ...Object.fromEntries(keys.map((key) => [key, guess])) }, reads);
    const worksWith = (guess: unknown): boolean =>
      works([...reads.absent], guess) ||
      works([...reads.all], guess) ||
      [...reads.all].some((key) => works([key], guess));
    if (GUESSES.some(worksWith)) continue;
    const old = [...reads.absent].filter((key) => !(key in today)).map((key) => `"${key}"`);
    if (old.length === 0) return [{ level: 'error', ...failure }];
    const message = `${failure.message}; but what ${old.join(', ')} held had to be guessed, so test it with real data`;
    return [{ level: 'warning', ...failure, message }];
  }
  return [];
}
