/** How timecode is sent. This machine's, and not the show's. */
export interface LtcOutputSettings {
  on: boolean;
  /** The audio output's name, or empty for the one that plays the music. */
  output: string;
  /** From 1. The music is on 1 and 2 of its device; if one of those is taken, it plays in mono on the other. */
  channel: number;
  /** The peak, in dB below full scale. */
  level: number;
}
