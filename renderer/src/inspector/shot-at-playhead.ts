import { type Id, sectionIndex } from '@sequoia/sdk';
import { type Composer, cutTrack, findRig } from '@sequoia/sdk/internal';

export function shotAtPlayhead(world: Composer): Id | undefined {
  const rig = findRig(world);
  const track = rig && cutTrack(rig, rig.object.take);
  return track && sectionIndex(track).at(world.time)?.id;
}
