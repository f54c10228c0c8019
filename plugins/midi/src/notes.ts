export type Note = (text: string) => void;

const MOST_LISTED = 12;

/** The first few, for a note. */
export const listOf = (items: readonly (string | number)[]): string =>
  items.slice(0, MOST_LISTED).join(', ') +
  (items.length > MOST_LISTED ? ` … (+${items.length - MOST_LISTED})` : '');
