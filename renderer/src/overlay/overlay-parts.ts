/** What the program page can show over its picture, by the names in `/program?overlay=shot,camera`. */
export const OVERLAY_PARTS = ['shot', 'camera', 'countdown', 'timecode'] as const;
export type OverlayPart = (typeof OVERLAY_PARTS)[number];

/** `?overlay` alone is all of them. A name that isn't known is passed over, as the page shows no errors. */
export function overlayIn(search: string): OverlayPart[] {
  const asked = new URLSearchParams(search).get('overlay');
  return OVERLAY_PARTS.filter((part) => asked === '' || asked?.split(',').includes(part));
}

export const searchFor = (parts: readonly OverlayPart[]): string =>
  parts.length > 0 ? `?overlay=${parts.join(',')}` : '';
