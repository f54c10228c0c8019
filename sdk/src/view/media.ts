import type { Id } from '../model/show';

export interface MediaAccess {
  /**
   * The decoded sound, or undefined while it loads or if it can't be had; the user is told why.
   * Painters and sounds are run again once it arrives.
   */
  audio(media: Id): AudioBuffer | undefined;
  /** Why a file can't be had, if it can't. */
  problem(media: Id): string | undefined;
}
