const LONGEST = 8;

export const isBlack = (reel: string): boolean => /^(?:BL|BLK|BLACK)$/i.test(reel);

/** Stands for any source that has no tape name. */
export const isAuxiliary = (reel: string): boolean => /^(?:AX|AUX)$/i.test(reel);

/** Returns a function that gives a new reel name at each call: as like `name` as eight plain characters allow. */
export function reelNamer(): (name: string, slot: number | null) => string {
  const taken = new Set(['BARS']);
  const counts = new Map<string, number>();
  return (name, slot) => {
    const words = name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toUpperCase()
      .match(/[A-Z0-9]+/g);
    const stem = (words?.join('_') ?? `CAM${slot ?? ''}`).slice(0, LONGEST).replace(/_$/, '');
    let reel = stem;
    while (taken.has(reel) || isBlack(reel) || isAuxiliary(reel)) {
      const count = (counts.get(stem) ?? 1) + 1;
      counts.set(stem, count);
      reel = `${stem.slice(0, LONGEST - `_${count}`.length).replace(/_$/, '')}_${count}`;
    }
    taken.add(reel);
    return reel;
  };
}
