import type { z } from '@sequoia/sdk';

/** A failed parse as one line: where, then what. */
export function firstIssue(error: z.ZodError, prefix = ''): string {
  const [issue] = error.issues;
  const path = (issue?.path ?? [])
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  const place = `${prefix}${path}`.replace(/^\./, '');
  const cause = issue?.message.replace(/^Invalid input: /, '') ?? 'is not valid';
  return place ? `${place}: ${cause}` : cause;
}
