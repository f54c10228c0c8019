import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';

const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));
const PATIENCE = { timeout: 45_000 };

// The stand-ins for Electron and the browsers are shell scripts, found as Linux finds them.
describe.runIf(process.platform === 'linux')('sequoia, opening the app', () => {
  let folder: string;
  let cli: ChildProcess;
  let stdout: string;
  let stderr: string;

  /** A program that notes its arguments, a line each, and then runs `script`. */
  function fake(name: string, script = ''): void {
    writeFileSync(join(folder, name), `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n${script}\n`, {
      mode: 0o755,
    });
  }
  const argsOf = (name: string): string[] => readFileSync(join(folder, `${name}.args`), 'utf8').split('\n');
  const locks = (): string[] =>
    readdirSync(join(folder, 'home/shows')).filter((name) => name.endsWith('.lock'));

  function launch(env: NodeJS.ProcessEnv, ...args: string[]): void {
    cli = spawn(process.execPath, [CLI, '--home', 'home', ...args], {
      cwd: folder,
      env: { PATH: folder, ELECTRON_OVERRIDE_DIST_PATH: folder, ...env },
    });
    cli.stdout?.on('data', (text) => {
      stdout += text;
    });
    cli.stderr?.on('data', (text) => {
      stderr += text;
    });
  }

  async function printedAddress(): Promise<string> {
    await expect.poll(() => stdout, PATIENCE).toMatch(/#token=\S+ /);
    return /http\S+/.exec(stdout)?.[0] ?? '';
  }

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sequoia 启动 $(x) '));
    stdout = '';
    stderr = '';
  });

  afterEach(async () => {
    if (cli.exitCode === null && cli.kill()) await once(cli, 'exit');
    rmSync(folder, { recursive: true, force: true });
  });

  it('gives Electron the home and the show, and ends with it', async () => {
    fake('electron');
    launch({ DISPLAY: ':99' }, '冬 live.sequoia');
    expect(await once(cli, 'close')).toEqual([0, null]);
    expect(argsOf('electron')).toEqual(
      expect.arrayContaining([`--home=${join(folder, 'home')}`, `--show=${join(folder, '冬 live.sequoia')}`]),
    );
    expect(stdout + stderr).toBe('');
  });

  it('says in one line why Electron failed, opens a browser, and closes the show on Ctrl+C', async () => {
    fake('electron', 'echo "[1:FATAL:host.cc(1)] The sandbox helper is unusable. Aborting." >&2; exit 133');
    fake('chromium');
    launch({ DISPLAY: ':99' });
    const address = await printedAddress();
    await expect.poll(() => argsOf('chromium'), PATIENCE).toContain(`--app=${address}`);
    expect(stderr).toBe(
      "sequoia: Electron didn't start (The sandbox helper is unusable), so the app opens in a browser\n",
    );
    expect(locks()).toHaveLength(1);

    cli.kill('SIGINT');
    expect(await once(cli, 'exit')).toEqual([0, null]);
    expect(locks()).toEqual([]);
  });

  it('turns to the default browser when the first one fails', async () => {
    fake('chromium', 'exit 1');
    fake('xdg-open');
    launch({ DISPLAY: ':99' });
    const address = await printedAddress();
    await expect.poll(() => argsOf('xdg-open'), PATIENCE).toContain(address);
  });

  it('only prints the address where there is no display', async () => {
    fake('electron');
    launch({});
    expect((await fetch(await printedAddress())).status).toBe(200);
    expect(stderr).toContain('no display');
    expect(existsSync(join(folder, 'electron.args'))).toBe(false);
  });
});
