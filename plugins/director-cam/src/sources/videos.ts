/** What Chromium decodes. */
export const VIDEOS = ['mp4', 'm4v', 'mov', 'webm', 'mkv'];

/** In seconds, either way. */
export const LONGEST_OFFSET = 24 * 3600;

export const isVideo = (name: string): boolean =>
  VIDEOS.some((one) => name.toLowerCase().endsWith(`.${one}`));
