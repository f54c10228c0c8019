import type { Id } from '../model/show';

/** Makes something of a file, such as a picture or a model. What it throws becomes the file's `problem`. */
export type Decoder<Decoded> = (file: {
  name: string;
  /** For a media element, which streams it. */
  url: string;
  /** The file's own, or those of one of the `companions` that its `MediaHandler` names. */
  bytes(companion?: string): Promise<ArrayBuffer>;
}) => Promise<Decoded>;

export interface MediaAccess {
  /** Like `audio`, for any kind of file. The result is kept for each decoder, so define that once. */
  decode<Decoded>(media: Id, decoder: Decoder<Decoded>): Decoded | undefined;
  /**
   * The decoded sound, or undefined while it loads or if it can't be had; the user is told why.
   * Presenters, painters and sounds are run again once it arrives.
   */
  audio(media: Id): AudioBuffer | undefined;
  /** Why a file can't be had, if it can't. */
  problem(media: Id): string | undefined;
}
