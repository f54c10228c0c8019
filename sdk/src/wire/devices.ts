import type { DriverStatus } from '../device/driver';
import type { Id } from '../model/show';

/**
 * Beside what a driver says of itself: `idle`, its track is not in this song; `failed`, the driver threw;
 * `restarting`, its worker hung or crashed; `disabled`, that kept happening.
 */
export type DeviceStatus = DriverStatus | 'starting' | 'idle' | 'failed' | 'restarting' | 'disabled';

/** Why a cue was not sent. `down`: no driver was running. `spent`: it had fired before, in show mode. */
export type MissCause = 'disarmed' | 'muted' | 'offline' | 'down' | 'spent';

/** A cue that came up, or a `note` that a driver logged outside `fire`. */
export interface DeviceEvent {
  /** An ISO date. */
  at: string;
  timecode: string;
  outcome: 'sent' | 'failed' | MissCause | 'note';
  /** The cue's track and what the driver logged, or the error. */
  text: string;
  /** The cue's. */
  section?: Id;
}

export interface DeviceSummary {
  plugin: string;
  /** The object's id, or the type of a track that is bound to nothing. */
  id: string;
  name: string;
  status: DeviceStatus;
  cause: string | null;
  /** Its driver only listens, and so needs no arming. */
  listens?: true;
  /** In milliseconds. Null for a track that is bound to nothing, which can have none. */
  latency: number | null;
  /** Null if it takes none. */
  password: 'set' | 'unset' | null;
  /** Cues since the show was opened. Those that passed while disarmed or muted are in neither count. */
  sent: number;
  missed: number;
  /** The latest last. */
  recent: DeviceEvent[];
}

/** What the host tells windows about devices. */
export interface DevicesState {
  /** Whether drivers may send anything. */
  armed: boolean;
  /** Whether devices follow the playhead while it is dragged or stepped. */
  followScrub: boolean;
  devices: DeviceSummary[];
  /** The binding types that a new device can have. */
  kinds: string[];
}
