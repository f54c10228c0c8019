import { Refusal, z } from '@sequoia/sdk';

export const ROLES = [
  'dimmer',
  'dimmer-fine',
  'red',
  'green',
  'blue',
  'white',
  'cyan',
  'magenta',
  'yellow',
  'pan',
  'pan-fine',
  'tilt',
  'tilt-fine',
] as const;

export type Role = (typeof ROLES)[number];

/** A channel that the fixture has and the patch leaves at 0. */
export const GAP = '-';

const LONGEST = 128;

/** What each of a fixture's channels is, in order. A number is a level that never changes. */
export const layoutModel = z
  .array(z.union([z.enum([...ROLES, GAP]), z.int().min(0).max(255)]))
  .min(1)
  .max(LONGEST);

export type Layout = readonly (Role | typeof GAP | number)[];

export const USUAL_LAYOUT: Layout = ['dimmer', 'red', 'green', 'blue'];

export const PRESETS: readonly { title: string; layout: Layout }[] = [
  { title: 'Dimmer', layout: ['dimmer'] },
  { title: 'RGB', layout: ['red', 'green', 'blue'] },
  { title: 'RGBW', layout: ['red', 'green', 'blue', 'white'] },
  { title: 'Dimmer, RGB', layout: USUAL_LAYOUT },
  { title: 'RGB, dimmer', layout: ['red', 'green', 'blue', 'dimmer'] },
  { title: 'Dimmer, RGBW', layout: [...USUAL_LAYOUT, 'white'] },
  { title: 'Moving head, 8-bit', layout: ['pan', 'tilt', ...USUAL_LAYOUT] },
  { title: 'Moving head, 16-bit', layout: ['pan', 'pan-fine', 'tilt', 'tilt-fine', ...USUAL_LAYOUT] },
];

export const layoutText = (layout: Layout): string => layout.join(' ');

export const moves = (layout: Layout): boolean => layout.includes('pan') || layout.includes('tilt');

function channelOf(word: string): Layout[number] {
  if (word === GAP) return GAP;
  if (/^\d+$/.test(word)) {
    if (Number(word) > 255) throw new Refusal(`A fixed level is from 0 to 255, not ${word}`);
    return Number(word);
  }
  const role = ROLES.find((one) => one === word.toLowerCase());
  if (role) return role;
  throw new Refusal(`"${word}" is no channel. Use a level, - for a gap, or one of: ${ROLES.join(', ')}`);
}

/** Reads a channel order as a user types it, such as `pan pan-fine - 255 dimmer`. */
export function readLayout(text: string): Layout[number][] {
  const layout = (text.match(/[^\s,，]+/g) ?? []).map(channelOf);
  if (layout.length === 0 || layout.length > LONGEST)
    throw new Refusal(`A fixture has from 1 to ${LONGEST} channels`);
  for (const coarse of ['dimmer', 'pan', 'tilt'] as const) {
    if (layout.includes(`${coarse}-fine`) && !layout.includes(coarse))
      throw new Refusal(`There is a fine channel for ${coarse}, but no coarse one`);
  }
  return layout;
}
