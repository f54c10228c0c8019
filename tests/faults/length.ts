/** `npm run test:faults -- --short`, which CI runs, does each thing a few times and not hundreds. */
export const SHORT = process.env.SEQUOIA_RUN === 'short';

export const SEED = Number(process.env.SEQUOIA_SEED ?? 1);
