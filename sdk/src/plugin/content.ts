import type { Id, Sequence, Show } from '../model/show';
import type { Ticks } from '../time/ticks';

/** A show to start from: a demo, or the one that "New show" makes, which is named `blank`. */
export interface Starter {
  title: string;
  /** `files` holds the bytes of each of the show's media, by id. A media path here is a bare file name. */
  create(): { show: Show; files?: Record<Id, Uint8Array> };
}

/** Puts a file that the user added to a song on its timeline. */
export interface MediaHandler {
  /** Lower case, without the dot. The host serves no kind of file that no plugin handles. */
  extensions: readonly string[];
  /** `song` is a draft to change in place. */
  place(media: { id: Id; name: string; duration: Ticks | null }, song: Sequence): void;
}
