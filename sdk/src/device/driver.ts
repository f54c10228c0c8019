import type { EvalType } from '../evaluate/eval-template';
import type { ObjectView, World } from '../evaluate/world';
import type { Id, Section, Track } from '../model/show';
import type { InputType, TrackType } from '../plugin/types';

/** The start of a section on one of the object's `oneShot` tracks. */
export interface Cue<Data = unknown> {
  readonly track: Track;
  readonly section: Section<Data>;
  /** The section's data. */
  readonly data: Data;
  /** This cue, typed, if it is from a track of the given type. */
  as<SectionData>(track: TrackType<SectionData>): Cue<SectionData> | undefined;
}

/**
 * `ready`: the device answers. `unconfirmed`: it can't be known whether anything listens. `degraded`: it works, but
 * something is wrong. A driver that is `connecting` or `offline` is not asked to send, and its cues are missed.
 */
export type DriverStatus = 'ready' | 'unconfirmed' | 'degraded' | 'connecting' | 'offline';

export interface DriverContext<Data = unknown, State extends object = object, Live = unknown> {
  /** Its `data` stays as it is for the life of the driver. Read its `state` afresh in each `update`. */
  object: ObjectView<Data, State, Live>;
  /** The show as of the latest step, armed or not: the same as `update` is given. Disarmed, a step comes every 100 ms. */
  world: World;
  /** What the user has given for the binding type's `account`. The driver is made anew when it changes. */
  password: string | undefined;
  /** Says how the device is, and why. A driver is `unconfirmed` until it says otherwise. */
  setStatus(status: DriverStatus, cause?: string): void;
  /** Tells the director what was sent. Called within `fire`, it describes that cue; otherwise name the `section` it was for, if any. */
  log(text: string, section?: Section): void;
  /** Passes on what the device did, armed or not, to this object or to the one with the given id. */
  input<Value>(type: InputType<Value>, value: NoInfer<Value>, object?: Id): void;
}

/**
 * Drives one object's device. It is made anew when the object's data or the plugin's code changes. One with no `arm`,
 * `update` or `fire` only listens. In forward play, its world runs ahead by the device's latency offset.
 */
export interface Driver {
  /** It may send from now on: outputs are armed and it is connected. Called again after each reconnection. */
  arm?(): void;
  /**
   * Brings the device up to the object's state. While armed it is called about 60 times a second, playing or
   * not, so send only what differs. `type` is `Jump` for one call after `arm`, a seek or a loop wrap.
   */
  update?(world: World, type: EvalType): void;
  /** Sends a cue. Called at the cue's instant, once a pass, and only while armed. */
  fire?(cue: Cue): void;
  /** The last chance to send, as outputs are disarmed. Not called when a new driver takes over while armed. */
  disarm?(): void;
  /** Closes whatever the driver opened, timers included. Its process waits up to a second for a promise. */
  dispose?(): unknown;
}
