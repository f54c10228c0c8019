/** What the host and a device worker say to each other, by way of the worker's keeper. */
import type { Id, PackedSample, Show, Ticks } from '@sequoia/sdk';
import type {
  Anchor,
  DeviceEvent,
  DeviceSummary,
  LiveState,
  PluginReport,
  ReadFiles,
  StreamNews,
  StreamRequest,
} from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import type { RunningPlugin } from '../plugins/build';
import type { KeptFile } from '../readings/read-job';

/** How often the heartbeat is passed on, and looked for. */
export const CHECK_MS = 100;
/** How long a worker that is stopping waits for its drivers to finish. */
export const DISPOSE_MS = 1000;
export const MEMORY_MB = { heap: 512, process: 1024 };
export const OUT_OF_MEMORY = 'it used too much memory';

export interface Replica {
  show: Show;
  live: LiveState['objects'];
  anchor: Anchor;
  readings: ReadFiles<KeptFile>;
  /** In show mode, the pass in which that began. */
  showMode: number | null;
}

/** One plugin's. */
export type Passwords = readonly { account: string; password: string }[];

export type ReplicaChange = Partial<Replica> & {
  patches?: Patch[];
  running?: RunningPlugin[];
  passwords?: Passwords;
};

export interface WorkerOrder extends Replica {
  plugin: string;
  running: RunningPlugin[];
  passwords: Passwords;
  /** The path of the show's `CueFile`. */
  cueFile: string;
  armed: boolean;
}

export interface WorkerData extends Omit<WorkerOrder, 'armed'> {
  /** 1 while outputs are armed. Shared, so that a worker that is behind with its messages stops at once. */
  armed: Int32Array;
  /** The clock time up to which the worker has done its work. This is its heartbeat. */
  beat: BigInt64Array;
}

export type ToWorker =
  | { type: 'change'; change: ReplicaChange; armed: boolean }
  | { type: 'stream'; news: StreamNews }
  /** Make the drivers. `from` is where the worker before this one left off, if it did so in good order. */
  | { type: 'start'; marks: CueMark[]; from?: Ticks }
  /** Dispose of the drivers. With `handOver`, another worker carries on, and so they are not disarmed. */
  | { type: 'stop'; handOver: boolean; armed: boolean };

export interface CueMark {
  pass: number;
  section: Id;
  start: number;
  /** It was fired in show mode. */
  spent?: true;
}

export type DeviceStatuses = Record<string, Pick<DeviceSummary, 'status' | 'cause' | 'listens'>>;

export type FromWorker =
  | { type: 'loaded'; drives: string[] }
  /** The drivers have been made. `fault` is what the first that couldn't be threw. */
  | { type: 'started'; fault?: string }
  | { type: 'statuses'; statuses: DeviceStatuses }
  /** Sent before a cue fires. `event` is what to log should the worker not live to tell. */
  | { type: 'firing'; device: string; event: DeviceEvent; mark: CueMark }
  | { type: 'event'; device: string; event: DeviceEvent; mark?: CueMark }
  | { type: 'input'; input: string; object: Id; value: unknown; at: Ticks }
  | { type: 'sample'; input: string; object: Id; packed: PackedSample | 'dropout' | 'release'; at: Ticks }
  | StreamRequest
  | { type: 'report'; report: PluginReport }
  | { type: 'stopped' };

export interface WorkerFault {
  text: string;
  stack?: string;
}

export type FromKeeper = FromWorker | { type: 'beat'; clock: Ticks } | { type: 'ended'; fault?: WorkerFault };
