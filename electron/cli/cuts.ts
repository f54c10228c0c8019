import { type Composer, frameAt } from '@sequoia/sdk';
import { cutList, timecodeAt } from '@sequoia/sdk/internal';
import { rigOf } from '../host/commands/lookup';
import { print, printTable } from './output';

export function printCuts(world: Composer, json: boolean | undefined): void {
  const { song } = world;
  const rig = rigOf(world);
  const cuts = (rig.object.take ? cutList(world, rig, rig.object.take) : []).map(({ section, ...cut }) => ({
    ...cut,
    notes: section.notes ?? '',
    in: frameAt(section.start, song.rate),
    // A song may end within a frame, which then belongs to the last shot.
    out: frameAt(section.end - 1, song.rate) + 1,
    timecode: timecodeAt(song, section.start),
    transition: frameAt(Math.min(section.dissolve ?? 0, section.end - section.start), song.rate),
  }));
  if (json) {
    print(
      JSON.stringify({ rate: `${song.rate.num}/${song.rate.den}`, dropFrame: song.dropFrame, cuts }, null, 2),
    );
    return;
  }
  printTable([
    ['Shot', 'Timecode', 'Frames', 'Camera', 'Target', 'Transition', 'Notes'],
    ...cuts.map((cut) => [
      cut.number,
      cut.timecode,
      String(cut.out - cut.in),
      cut.camera,
      cut.target ?? 'Group',
      cut.transition > 0 ? `Dissolve ${cut.transition}f` : 'Cut',
      cut.notes,
    ]),
  ]);
}
