import type { ObjectView, World } from '../evaluate/world';
import type { Id, Show } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { EditContext } from './command';

/** A show to start from: a demo, or the one that "New show" makes, which is named `blank`. */
export interface Starter {
  title: string;
  /** `files` holds the bytes of each of the show's media, by id. A media path here is a bare file name. */
  create(): { show: Show; files?: Record<Id, Uint8Array> };
}

export interface AddedMedia {
  id: Id;
  /** Without its extension. */
  name: string;
  /** Lower case, without the dot. */
  extension: string;
  duration: Ticks | null;
  /** Why a reader failed on it, if one did. Refuse with this, or place a stand-in: the user is told either way. */
  problem: string | undefined;
}

export interface PlaceContext extends EditContext {
  /** The playhead, on a frame, or 0 in a new song, which `world` doesn't have yet. */
  at: Ticks;
  /** What the user dropped the file on, or else had selected. */
  object: ObjectView | undefined;
  /** Tells the user something once the file is added. It is translated as a `Refusal` is. */
  notify(text: string): void;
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
   * Whether this handler is the one for a file, where others take the same extension; `world.read` has the file.
   * One handler of an extension may go without, and gets what the others leave.
   */
  accepts?(media: AddedMedia, world: World): boolean;
  /** The file is already in `show.media`, and `world.read` has it. To refuse, throw a `Refusal`. */
  place(media: AddedMedia, context: PlaceContext): void;
}
