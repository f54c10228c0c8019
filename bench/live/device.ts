import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { fromBuffer } from 'osc-min';

/** Milliseconds on the system's steady clock, which is the same in every process. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export interface Arrival {
  at: number;
  address: string;
  value: unknown;
}

export interface Device {
  port: number;
  /** The OSC messages that have come since the last call. */
  arrivals(): Promise<Arrival[]>;
}

/** For the processes that measure: the same priority that a device's worker asks for, where the system gives it. */
export function askForPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_HIGH);
  } catch {
    console.warn('The system refuses a higher priority, so devices run at the usual one.');
  }
}

/** Does some work while another process listens on a loopback port. */
export async function withDevice<Result>(work: (device: Device) => Promise<Result>): Promise<Result> {
  const child = fork(fileURLToPath(new URL('stopwatch.mjs', import.meta.url)), {
    serialization: 'advanced',
    execArgv: [],
  });
  askForPriority(child);
  const arrivals = async (): Promise<Arrival[]> => {
    child.send('report');
    const [heard] = (await once(child, 'message')) as [[bigint, Buffer][]];
    return heard.flatMap(([at, packet]) => {
      const message = fromBuffer(packet);
      if (message.oscType !== 'message') return [];
      return { at: Number(at) / 1e6, address: message.address, value: message.args[0]?.value };
    });
  };
  try {
    const [port] = await once(child, 'message');
    return await work({ port, arrivals });
  } finally {
    child.kill();
  }
}
