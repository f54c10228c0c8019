import { unguarded } from '../own-layout';
import type { Sheet } from '../sheet';

/** An export's text is exact. Anyone else's loses the spaces round it, and has its accents composed. */
export const cellText = ({ exported }: Sheet, cell = ''): string =>
  unguarded(exported ? cell : cell.trim().normalize('NFC').replaceAll('\u00A0', ' '));
