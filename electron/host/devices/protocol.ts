/** What the host and a device worker say to each other. */
import type { Id, Show, Ticks } from '@sequoia/sdk';
import type { Anchor, DeviceEvent, DeviceSummary, LiveState, PluginReport } from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import type { RunningPlugin } from '../plugins/build';
import type { Marks } from './cue-marks';

export interface Replica {
  show: Show;
  live: LiveState['objects'];
  anchor: Anchor;
}

export type ReplicaChange = Partial<Replica> & { patches?: Patch[]; running?: RunningPlugin[] };

export interface WorkerData extends Replica {
  plugin: string;
  running: RunningPlugin[];
  /** The descriptor of the show's `CueFile`, if it could be opened. */
  cueFile: number | undefined;
  /** 1 while outputs are armed. Shared, so that a worker that is behind with its messages stops at once. */
  armed: Int32Array;
  /** The clock time up to which the worker has done its work. This is its heartbeat. */
  beat: BigInt64Array;
}

export type ToWorker =
  | { type: 'change'; change: ReplicaChange }
  /** Make the drivers. `from` is where the worker before this one left off, if it did so in good order. */
  | { type: 'start'; marks: Marks; from?: Ticks }
  /** Dispose of the drivers. With `handOver`, another worker carries on, and so they are not disarmed. */
  | { type: 'stop'; handOver: boolean };

export interface CueMark {
  pass: number;
  section: Id;
  start: number;
}

export type DeviceStatuses = Record<string, Pick<DeviceSummary, 'status' | 'cause'>>;

export type FromWorker =
  | { type: 'loaded'; drives: string[] }
  | { type: 'statuses'; statuses: DeviceStatuses }
  /** Sent before a cue fires. `event` is what to log should the worker not live to tell. */
  | { type: 'firing'; device: string; event: DeviceEvent; mark: CueMark }
  | { type: 'event'; device: string; event: DeviceEvent; mark?: CueMark }
  | { type: 'input'; input: string; object: Id; value: unknown; at: Ticks }
  | { type: 'report'; report: PluginReport }
  | { type: 'stopped' };
