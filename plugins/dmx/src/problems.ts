import type { World } from '@sequoia/sdk';
import { destinationProblem, isArtNet, portOf, wireUniverse } from './destination';
import type { DmxHandles, Output, OutputView, Raw } from './model';
import { addressProblem, lightName } from './patch/addresses';
import { rawLevels } from './raw-levels';
import { universesOf } from './universes';

const receiverOf = (output: Output): string =>
  [
    isArtNet(output),
    output.protocol === 'sacn-multicast' ? output.interface : output.host,
    portOf(output),
  ].join();

/** Two senders from one computer look like one to a node, whose levels then flicker between them. */
function clash(own: OutputView, world: World, handles: DmxHandles): string | undefined {
  for (const other of world.objects(handles.output)) {
    if (other.id === own.id || receiverOf(other.data) !== receiverOf(own.data)) continue;
    // sACN tells its sources apart, and takes the higher priority.
    if (!isArtNet(own.data) && other.data.priority !== own.data.priority) continue;
    const theirs = universesOf(other, world, handles).map((one) => wireUniverse(other.data, one));
    const shared = universesOf(own, world, handles).find((one) =>
      theirs.includes(wireUniverse(own.data, one)),
    );
    if (shared) return world.t('{0} also sends universe {1} to the same place', other.name, shared);
  }
  return undefined;
}

export function outputProblem(output: OutputView, world: World, handles: DmxHandles): string | undefined {
  const { data } = output;
  const nowhere = destinationProblem(data);
  if (nowhere) return nowhere;
  for (const fixture of data.patch) {
    if (world.show.objects.find(({ id }) => id === fixture.light)?.type !== handles.lights.light.id)
      return world.t('{0} is in the patch, but is not a light', lightName(fixture, world));
    const problem = addressProblem(fixture, data.patch, world);
    if (problem) return problem;
  }
  const beyond = universesOf(output, world, handles).find((one) => wireUniverse(data, one) === undefined);
  if (beyond) return world.t("Universe {0} is past the protocol's last, and is not sent", beyond);
  return clash(output, world, handles);
}

export function rawProblem(data: Raw, world: World): string | undefined {
  const { levels, unread } = rawLevels(data);
  if (unread !== undefined)
    return world.t(
      '"{0}" is left out. Write channels 1 to 512 @ a level to 255 or 100%, as in 1-4@255',
      unread,
    );
  return levels.size === 0 ? world.t('Type channels and levels, such as 1-4@255, 9@50%') : undefined;
}
