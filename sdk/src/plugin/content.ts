import type { Id, Show } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { EditContext } from './command';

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
  /** Such a file can be a whole song, so "Add a song" gives it a new one unless the present one is empty. */
  makesSongs?: boolean;
  /** The other files that one refers to, as paths from its folder. The host serves a decoder those, and no others. */
  companions?(bytes: Uint8Array): readonly string[];
  /**
   * The file is already in `show.media`. `at` is the playhead, on a frame, or 0 in a new song, which `world`
   * doesn't have yet. To refuse, throw a `Refusal`.
   */
  place(media: { id: Id; name: string; duration: Ticks | null }, context: EditContext & { at: Ticks }): void;
}
