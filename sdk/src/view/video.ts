import type { Id } from '../model/show';

/** What is known of a video without keeping it open. */
export interface VideoFile {
  /** In seconds. */
  duration: number;
  /** A small frame from its middle. */
  poster: ImageBitmap;
}

/** Where one showing of a video should be. */
export interface VideoPosition {
  /** Tells it from other showings, of the same file too. */
  id: string;
  media: Id;
  /** From 0 to the file's duration. */
  seconds: number;
  /** The file's seconds for each of the clock's. At 0 or below, it seeks to the exact frame. */
  rate: number;
  loop?: boolean;
}

/** Keeps silent videos in step with the show. Fixed steps wait until each shows its exact frame. */
export interface VideoPlayers {
  /** Keeps these videos at their positions, and closes the rest. Call it at each update. */
  follow(videos: readonly VideoPosition[]): void;
  /** Its present frame, or the last one while it seeks. Undefined until it first gets to where it was sent. */
  frame(id: string): HTMLVideoElement | undefined;
  close(): void;
}
