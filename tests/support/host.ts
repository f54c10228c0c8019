import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));
const SHOW = '冬季 live.sequoia';

const folders = [];
const hosts = new Set();

export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sequoia 测试 ')));
  folders.push(folder);
  return folder;
}

/** Ends the hosts that are still running, and removes every folder. */
export async function cleanUp() {
  await Promise.all([...hosts].map((host) => host.stop('SIGKILL')));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export function sequoia(home: string, ...args: string[]) {
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    env: { ...process.env, SEQUOIA_HOME: home },
  });
}

/** Synthesising its music takes seconds, so every test file shares one demo for each build. */
function builtDemo(): string {
  const build = createHash('sha1')
    .update(readFileSync(join(CLI, '../.built-from')))
    .digest('hex');
  const kept = join(CLI, '../../test-results/demo', build);
  if (existsSync(kept)) return kept;
  const made = `${kept}-${process.pid}`;
  mkdirSync(made, { recursive: true });
  const { status, stderr } = sequoia(tempFolder(), 'demo', '--out', join(made, SHOW));
  if (status !== 0) throw new Error(stderr);
  try {
    renameSync(made, kept);
  } catch (error) {
    // Another test file may have been quicker.
    if (!existsSync(kept)) throw error;
    rmSync(made, { recursive: true });
  }
  for (const older of readdirSync(dirname(kept)).filter((name) => !name.startsWith(build)))
    rmSync(join(dirname(kept), older), { recursive: true, force: true });
  return kept;
}

/** A fresh copy of the demo concert, and an empty home. */
export function demoShow() {
  const folder = tempFolder();
  cpSync(builtDemo(), folder, { recursive: true });
  return { home: tempFolder(), folder, show: join(folder, SHOW) };
}

/** Starts `sequoia serve`. With no show, it opens what a first run would. */
export async function serve({
  home,
  show,
  port = 0,
  uid,
  oscPort,
  env,
}: {
  home: string;
  show?: string;
  port?: number;
  uid?: number;
  oscPort?: number;
  env?: Record<string, string>;
}) {
  const osc = oscPort === undefined ? [] : ['--osc-port', String(oscPort)];
  const child = spawn(
    process.execPath,
    [CLI, 'serve', ...(show ? [show] : []), '--json', '--port', String(port), ...osc],
    {
      env: { ...process.env, SEQUOIA_HOME: home, ...env },
      uid,
    },
  );
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  const closed = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(() => Promise.reject(new Error(stderr))),
  ]);
  const listening = JSON.parse(line);
  const { url, token, programToken } = listening;
  const call = async (path: string, init = {}) => {
    const response = await fetch(url + path, { headers: { Authorization: `Bearer ${token}` }, ...init });
    return { status: response.status, body: await response.json() };
  };
  const host = {
    url,
    token,
    programToken,
    oscPort: listening.oscPort,
    pid: child.pid,
    stderr: () => stderr,
    get: async (path: string) => (await call(path)).body,
    attempt: (id: string, args = {}) =>
      call(`/api/commands/${id}`, { method: 'POST', body: JSON.stringify(args) }),
    async run(id: string, args = {}) {
      const { status, body } = await host.attempt(id, args);
      if (status !== 200) throw new Error(`${id}: ${status} ${body.error}`);
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await closed;
      hosts.delete(host);
    },
  };
  hosts.add(host);
  return host;
}

export type Host = Awaited<ReturnType<typeof serve>>;

/** A window's socket, which is still connecting. */
export const windowSocket = ({ url, token }) =>
  new WebSocket(`${url.replace('http', 'ws')}/socket`, { headers: { Authorization: `Bearer ${token}` } });

/** What a host tells a window that has just connected. */
export async function greetingOf(host) {
  const socket = windowSocket(host);
  const [message] = await once(socket, 'message');
  socket.close();
  return JSON.parse(String(message)).update;
}
