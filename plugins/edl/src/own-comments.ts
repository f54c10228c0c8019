/** What an EDL has no field for is written as `* SEQUOIA KEY: value`, which editing programs pass over. */
const KEYS = [
  'RATE',
  'SONG END',
  'SHOT',
  'BANK',
  'SLOT',
  'TARGET',
  'CAMERA',
  'NOTES',
  'DISSOLVE',
  'MARKER NAME',
  'MARKER END',
] as const;

export type OwnKey = (typeof KEYS)[number];
export type OwnValues = Partial<Record<OwnKey, string>>;

/** Everything that any reader takes for the end of a line or of the file. */
const BREAKS = /[\p{Cc}\u2028\u2029]/gu;
const OWN = new RegExp(`^SEQUOIA (${KEYS.join('|')}):(.*)$`, 's');

/** A user's text as it may stand in a line of the file. */
export const oneLine = (text: string): string => text.replace(BREAKS, ' ').trim();

/** A value that `oneLine` would change is written as a JSON string, and so comes back exactly. */
export function ownComment(key: OwnKey, value: string | number): string {
  const text = String(value);
  const plain = text !== '' && text === oneLine(text) && !text.startsWith('"');
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `* SEQUOIA ${key}: ${plain ? text : JSON.stringify(text).replace(BREAKS, escaped)}`;
}

/** `comment` is without its star. */
export function readOwnComment(comment: string): { key: OwnKey; value: string } | undefined {
  const [, key, written = ''] = OWN.exec(comment) ?? [];
  if (!key) return undefined;
  const value = written.trim();
  try {
    return { key: key as OwnKey, value: value.startsWith('"') ? JSON.parse(value) : value };
  } catch {
    return { key: key as OwnKey, value };
  }
}
