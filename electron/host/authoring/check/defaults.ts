import type { z } from '@sequoia/sdk';
import { sameJson } from '@sequoia/sdk/internal';
import { firstIssue } from '../../first-issue';
import type { Flaw } from './finding';
import { fieldsOf, plainSample } from './samples';

/** A field with one of these holds the id of something in the show, which no default could name. */
const REFERENCES = ['file', 'object', 'song'];

/**
 * Whether a new item can be made from a model, saved and read back. `what` names the model, and `isChosen`
 * says whether the app offers the values of a field.
 */
export function checkDefaults(
  model: z.ZodType,
  what: string,
  isChosen: (field: string) => boolean = () => false,
): Flaw[] {
  const error = (message: string): Flaw[] => [{ level: 'error', message }];
  const fields = fieldsOf(model);
  const refers = (field: string): boolean =>
    REFERENCES.includes(fields[field]?.format ?? '') || (fields[field]?.type === 'string' && isChosen(field));
  const refusal = model.safeParse({}).error;
  if (refusal?.issues.some(({ path }) => path.length === 0))
    return error(
      `${what} refuses its own defaults (${firstIssue(refusal)}); it has to be a z.object that accepts {}`,
    );
  const lacking = [...new Set(refusal?.issues.map(({ path }) => String(path[0])))].filter(
    (one) => !refers(one),
  );
  if (lacking.length > 0)
    return error(
      `${what} has no default for ${lacking.map((one) => `"${one}"`).join(', ')}; add .default(…)`,
    );

  const defaults = plainSample(model);
  if (!defaults) return [];
  // zod takes a default on trust, but a show that holds one is parsed when it is opened.
  const saved: unknown = JSON.parse(JSON.stringify(defaults));
  const reread = model.safeParse(saved);
  if (!reread.success)
    return error(
      `${what} has a default that it refuses once saved (${firstIssue(reread.error)}); change that default`,
    );
  if (!sameJson(JSON.parse(JSON.stringify(reread.data)), saved))
    return error(`${what} changes its data each time that a show is read; take the transform out of it`);
  return [];
}
