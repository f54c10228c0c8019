/** Metres. The deck's top is at y = 0. */
export const DECK = { halfWidth: 7, back: -4, front: 3 } as const;

/** The audience stands this far below the deck, which keeps heads out of low shots. */
export const PIT = -1.6;

export const WALL = { halfWidth: 7, height: 6 } as const;

/** The outer edge of each side screen. The inner edge meets the tower at the wall's corner. */
export const WING = { x: 10.6, z: 0.6 } as const;

export const TRUSS = { height: 6.5, z: -3.5 } as const;
