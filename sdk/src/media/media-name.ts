import type { Id, Show } from '../model/show';

/** The name of one of a show's files, with its extension and without its folder. Undefined if the show has no such file. */
export function mediaName(show: Show, id: Id | null): string | undefined {
  return show.media.find((one) => one.id === id)?.path.replace(/.*[\\/]/s, '');
}
