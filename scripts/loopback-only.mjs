/** OBS, OLA and QLC+ listen on every address, and OBS calls out, so their tests run where only loopback exists. */
import { spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';

const isCutOff = () =>
  Object.values(networkInterfaces()).every((addresses) => addresses.every(({ internal }) => internal));

/** Returns if there is no network. Otherwise runs this script again in a network namespace, and exits as that does. */
export function keepToLoopback() {
  if (isCutOff()) return;
  if (process.platform !== 'linux' || process.getuid() !== 0) {
    console.error('The peer tests need Linux and root, to run in a network namespace of their own.');
    process.exit(1);
  }
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...process.argv];
  const { status, error } = spawnSync('unshare', ['--net', ...inside], { stdio: 'inherit' });
  if (error) console.error(`unshare can't be run: ${error.message}`);
  process.exit(status ?? 1);
}
