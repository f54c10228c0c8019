import type { Id, Show } from '@sequoia/sdk';
import type { ReadFiles } from '@sequoia/sdk/internal';
import { withCameraTake } from '../exchange/camera-take';
import type { Plugins } from '../plugins/plugins';
import type { KeptFile } from '../readings/read-job';

/** A song as it was at one moment. Later edits and reloads don't reach it. */
export interface Snapshot {
  show: Show;
  showPath: string;
  song: Id;
  readings: ReadFiles<KeptFile>;
  /** With their view entries compiled. */
  plugins: Pick<Plugins, 'list' | 'running' | 'registry'>;
}

/** `take` is the camera take to make active in it, by name or number. */
export function snapshotOf({ take, ...given }: Snapshot & { take?: string | number }): Snapshot {
  const { list, running, registry } = given.plugins;
  const show = withCameraTake(given.show, given.song, take, registry);
  return { ...given, show, plugins: { list, running, registry } };
}
