import type { ShowObject, Track } from '@sequoia/sdk';
import { type Composer, dataProblem, objectProblem, sectionProblems } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { translate } from '../language/t';
import { useBadFiles } from '../timeline/bad-files';
import type { Located } from '../timeline/selection';

interface Props {
  world: Composer;
  objects: readonly ShowObject[];
  track: Track | undefined;
  located: readonly Located[];
}

/** Any more would push the fields that mend them out of sight. */
const MOST_SHOWN = 3;

/** Why what is in the inspector can't do what it says. */
export function Problems({ world, objects, track, located }: Props): ReactNode {
  const files = useBadFiles();
  const { tracks } = world.registry;
  const causes = new Set([
    ...objects.flatMap(({ id }) => world.object(id) ?? []).map((one) => objectProblem(world, one, files)),
    track && dataProblem(world, tracks.get(track.type), track.data, files),
    ...located.map((one) => sectionProblems(world, one.object, one.track, files).get(one.section.id)),
  ]);
  return [...causes]
    .flatMap((cause) => cause ?? [])
    .slice(0, MOST_SHOWN)
    .map((cause) => (
      <p key={cause} className="hint warning fault" role="status">
        <Icon name="warning" /> {translate(cause)}
      </p>
    ));
}
