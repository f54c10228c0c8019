import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Show } from '@sequoia/sdk';
import {
  type BadFiles,
  Composer,
  type DeviceSummary,
  type LiveState,
  mentions,
  playingTracks,
  whyNotRunning,
} from '@sequoia/sdk/internal';
import type { Plugins } from '../plugins/plugins';
import { unhung } from '../session/unhung';
import { disabledTypes } from '../storage/problems';
import { badMedia } from './bad-media';
import { checkDevices, checkSettings, isDevice } from './check-devices';
import { checkSong, MEND_FILE } from './check-song';
import { checkTimecode, type Timecode } from './check-timecode';
import { Findings } from './findings';

export interface Subject {
  path: string;
  show: Show;
  plugins: Plugins;
  /** It has what drivers have learnt of their devices, and which cameras stand in for others. */
  live?: LiveState['objects'];
  devices?: readonly DeviceSummary[];
  timecode?: Timecode;
  /** Leaves out media that are still being written. By default, all of the show's. */
  onDisk?: Show['media'];
  /** Files that a window has failed to decode. */
  unplayable?: BadFiles;
}

function checkPlugins({ show, plugins }: Subject, found: Findings): void {
  const needed = disabledTypes(show, plugins.registry);
  const panel = 'plugins';
  for (const cause of needed)
    found.say(true, cause, { advice: 'Install, mend or switch on the plugin', panel });
  for (const plugin of plugins.list.filter(({ enabled, status }) => enabled && status !== 'ok')) {
    if (plugin.running) {
      const text = 'An earlier version of the plugin "{0}" is running';
      const advice = 'Mend it, or it will be missing after a restart';
      found.add(false, { text, values: [plugin.id], cause: plugin.status, advice, panel });
    } else if (!needed.includes(whyNotRunning(plugin))) {
      found.say(false, whyNotRunning(plugin), { advice: 'Mend it, or switch it off', panel });
    }
  }
}

/** Those that no song's warnings name: of a take that is not active, say, or behind another problem. */
function checkOtherFiles(show: Show, files: BadFiles, found: Findings): void {
  for (const [id, why] of files) {
    if (found.mention(why) || !mentions([show.objects, show.songs], id)) continue;
    const song = show.songs.find((one) => !one.spare && mentions(one.bindings.flatMap(playingTracks), id));
    found.say(song !== undefined, why, { advice: MEND_FILE, where: song?.name, song: song?.id });
  }
}

/** Looks for whatever would go wrong on the night. It changes nothing, and gives way to other work between songs. */
export async function preflight(subject: Subject): Promise<Findings> {
  const { path, show, plugins, live, devices = [], onDisk = show.media, unplayable = [] } = subject;
  const { registry } = plugins;
  const found = new Findings();
  const files = new Map([...unplayable, ...(await badMedia(path, onDisk, registry))]);
  checkPlugins(subject, found);
  checkDevices(devices, found);
  if (subject.timecode) checkTimecode(subject.timecode, show, found);
  // The running order first, so that what a spare song shares with it is listed as an error.
  for (const song of [...show.songs].sort((a, b) => Number(a.spare === true) - Number(b.spare === true))) {
    const look = (): void => {
      const world = new Composer(registry);
      world.load(show, song.id, live);
      for (const object of world.allObjects())
        if (isDevice(object.type, plugins.running)) checkSettings(world, object, files, found);
      checkSong(world, files, found);
    };
    unhung(look, () => plugins.settle());
    await nextTurn();
  }
  checkOtherFiles(show, files, found);
  return found;
}
