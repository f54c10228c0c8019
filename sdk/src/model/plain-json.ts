import { Refusal } from '../refusal';

const DEEPEST = 64;

/** The first thing in a value that JSON can't hold, with the path to it. */
function misfitIn(value: unknown, depth: number): { path: string[]; what: string } | undefined {
  const misfit = (what: string): { path: string[]; what: string } => ({ path: [], what });
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean')
    return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : misfit(String(value));
  if (typeof value !== 'object') return misfit(typeof value);
  const prototype = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== null && prototype !== Object.prototype)
    return misfit(prototype.constructor?.name ?? 'object');
  if (depth > DEEPEST) return misfit('itself');
  for (const key of Object.keys(value)) {
    const found = misfitIn((value as Record<string, unknown>)[key], depth + 1);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  return undefined;
}

/** Whatever is stored or sent to replicas has to pass this, or they would come to differ. */
export function refuseUnlessJson(value: unknown, place: readonly (string | number)[]): void {
  const found = misfitIn(value, 0);
  if (found)
    throw new Refusal(
      `${[...place, ...found.path.slice(0, 6)].join('.')} must be plain JSON, and holds: ${found.what}`,
    );
}
