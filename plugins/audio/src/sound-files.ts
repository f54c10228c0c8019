import { type Choice, mediaName, type Show } from '@sequoia/sdk';

/** What Chromium decodes. It has no AIFF. */
export const SOUNDS = ['wav', 'mp3', 'm4a', 'aac', 'flac', 'ogg', 'oga', 'opus'];
const PLAYABLE = new RegExp(`\\.(${SOUNDS.join('|')}|mp4|m4v|mov|webm|mkv)$`, 'i');

/** The files of a show that have a sound to play, its videos included. */
export const soundChoices = (show: Show): Choice[] =>
  show.media
    .filter(({ path }) => PLAYABLE.test(path))
    .map(({ id, path }) => ({ value: id, label: mediaName(show, id) ?? path, named: true }));
