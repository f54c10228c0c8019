import type { Id } from '../model/show';

export interface LanAddress {
  /** The system's name for the network, such as `en0` or `Wi-Fi`. */
  network: string;
  origin: string;
  /** Why the host doesn't answer there. */
  problem?: string;
}

/** How others can watch the show, and who does. Only the director's window is told. */
export interface SharingState {
  /** Null while LAN access is off. */
  lan: LanAddress[] | null;
  tokens: { program: string; crew: string };
  /** The camera that each phone has chosen, or null for all of them. */
  phones: (Id | null)[];
}
