import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { every, lampShow, listener } from '../support/devices';
import { serve, tempFolder } from '../support/host';

export const HOUR_MS = 3_600_000;

/** A host whose wall clock can be set, and whose memory can be read. The machine's clock is left alone. */
export async function probedHost(files, shiftMs = 0) {
  const folder = tempFolder();
  const shiftClock = (ms) => {
    writeFileSync(join(folder, 'shift.part'), String(ms));
    renameSync(join(folder, 'shift.part'), join(folder, 'shift'));
  };
  shiftClock(shiftMs);
  const preload = JSON.stringify(fileURLToPath(new URL('probe.cjs', import.meta.url)));
  const env = { NODE_OPTIONS: `--require ${preload}`, SEQUOIA_PROBE: folder };
  const host = await serve({ ...files, env });
  /** Of the host or a plugin's device worker, after a collection, in MB: what JavaScript holds, and the whole process. */
  const memory = async (of = 'host') => {
    const answer = join(folder, `${of}.answer`);
    rmSync(answer, { force: true });
    writeFileSync(join(folder, `${of}.ask`), '');
    while (!existsSync(answer)) await delay(10);
    const { heapUsed, external, rss, handles, pid } = JSON.parse(readFileSync(answer, 'utf8'));
    return { held: (heapUsed + external) / 1e6, resident: rss / 1e6, handles, pid };
  };
  return Object.assign(host, { shiftClock, memory });
}

/** A host that is playing a song of two minutes, with a cue on every third frame for a lamp in another process. */
export async function playingHost(change?) {
  const udp = await listener();
  const files = lampShow(udp.port, { a: every(3, 0, 3600) }, change);
  const host = await probedHost(files);
  await host.run('outputs.arm');
  while (udp.of('a arm').length === 0) await delay(10);
  await host.run('transport.play');
  return {
    files,
    host,
    /** The frames of the cues that have come. */
    cues: () => udp.of('a cue').map(Number),
    /** Resolves once a few more cues have come. */
    async playsOn() {
      for (const goal = udp.of('a cue').length + 3; udp.of('a cue').length < goal; ) await delay(10);
    },
    /** The cues that came where another was due, so none if each has gone out once and in order. */
    strayCues: () => udp.of('a cue').filter((frame, i) => Number(frame) !== i * 3),
  };
}
