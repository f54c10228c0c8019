import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Desk } from '../desk';
import { Home, type Settings } from '../home';
import { type InstalledOptions, loadInstalledPlugins } from '../plugins/installed';
import { mediaFile } from '../storage/media-paths';
import { SHOW_EXTENSION } from '../storage/show-text';
import { writeShow } from '../storage/write-show';
import { systemClock } from '../system-clock';
import { settledDevices } from './check-devices';
import type { Subject } from './preflight';

/** For what a driver has learnt as it connected to reach the live state. */
const LEARN_MS = 200;

/** Has the real home's passwords and cache, none of its live state, and leaves nothing in it. */
class ScratchHome extends Home {
  constructor(
    real: Home,
    private readonly scratch: string,
  ) {
    super(real.root);
  }

  override folder(name: Parameters<Home['folder']>[0]): string {
    return name === 'cache' ? super.folder(name) : join(this.scratch, name);
  }

  override readSettings(): Settings {
    return new Home(this.scratch).readSettings();
  }

  override updateSettings(change?: (settings: Settings) => void): Settings {
    return new Home(this.scratch).updateSettings(change);
  }
}

/**
 * Connects to the devices of a show that no host has open, and says how they are. It opens a copy of the show
 * that no host has ever seen, so there is no crash to recover from, and nothing that could arm the outputs.
 */
export async function tryDevices(
  home: Home,
  { path, show }: Subject,
  options: InstalledOptions,
): Promise<Pick<Subject, 'devices' | 'live'>> {
  // A desk takes its plugins over, and so gets a set of its own.
  const plugins = await loadInstalledPlugins(home, options);
  const scratch = mkdtempSync(join(tmpdir(), 'sequoia-check-'));
  const copy = join(scratch, `show${SHOW_EXTENSION}`);
  const desk = new Desk(new ScratchHome(home, scratch), plugins, systemClock);
  try {
    writeShow(copy, {
      ...show,
      media: show.media.map((one) => ({ ...one, path: mediaFile(path, one.path) })),
    });
    await desk.open(copy);
    desk.flush();
    await settledDevices(desk.devices);
    await delay(LEARN_MS);
    return { devices: desk.devices.state.devices, live: desk.session.live.objects };
  } finally {
    await desk.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
