export const MAX_NODES = 20_000;

/** How many nodes may lie one within another. */
export const MAX_DEPTH = 500;

/** The numbers in all of a file's keys: 200 MB, which every window and worker holds. */
export const MAX_NUMBERS = 50_000_000;

export const MAX_SECONDS = 24 * 3600;
