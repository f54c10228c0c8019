import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { createInterface } from 'node:readline';

if (Object.values(networkInterfaces()).some((addresses) => addresses.some(({ internal }) => !internal)))
  throw new Error('Peers listen on every address. Run these tests with npm run test:peers');

const running = new Set();

/** Starts another maker's program. `lines` has what it has printed. */
export function startPeer(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on('line', (line) => lines.push(line));
  const exited = once(child, 'exit');
  const peer = {
    lines,
    pid: child.pid,
    async stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      await exited;
      running.delete(peer);
    },
  };
  running.add(peer);
  return peer;
}

export async function stopPeers() {
  await Promise.all([...running].map((peer) => peer.stop()));
}
