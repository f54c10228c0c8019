import { expect, vi } from 'vitest';
import { sequoia } from '../support/host';
import { spans } from './small-show';

/** Waits until `check` no longer throws. The limit is only there to end a run that has failed. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export const stateOf = (host) => host.get('/api/state');
export const frameOf = async (host) => (await stateOf(host)).transport.frame;
export const programOf = async (host) => (await stateOf(host)).program.slot;
export const cutsOf = async (host) => spans(await host.get('/api/cuts'));
export const seek = (host, frame) => host.run('transport.seek', { to: `${frame}f` });

/** Plays to a frame or beyond, by default a few on, and pauses. Returns the frame where it came to rest. */
export async function playOn(host, to?: number) {
  const goal = to ?? (await frameOf(host)) + 3;
  await host.run('transport.play');
  await eventually(async () => expect(await frameOf(host)).toBeGreaterThanOrEqual(goal));
  await host.run('transport.pause');
  return frameOf(host);
}

/** Starts a pass with no pre-roll, and leaves it paused a few frames in. Returns that frame. */
export async function recordFrom(host, frame) {
  await seek(host, frame);
  await host.run('record.start', { preroll: '0s' });
  return playOn(host);
}

/** What `sequoia check` finds. It has to fail if, and only if, there are errors. */
export function checked(home, show) {
  const { status, stdout, stderr } = sequoia(home, 'check', show, '--json');
  const report = JSON.parse(stdout);
  expect(status, stderr).toBe(report.errors.length > 0 ? 1 : 0);
  return report;
}

/** Runs a command with `--json`, which has to succeed. */
export function json(home, ...args) {
  const { status, stdout, stderr } = sequoia(home, ...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Runs a command that has to fail with one line and nothing else, and returns the line. */
export function failure(home, ...args) {
  const { status, stdout, stderr } = sequoia(home, ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^sequoia: .+\n$/);
  return stderr;
}
