import {
  type BadFiles,
  type Composer,
  findRig,
  songWarnings,
  timecodeAt,
  type Warning,
} from '@sequoia/sdk/internal';
import type { Findings } from './findings';

export const MEND_FILE = 'Put the file back, or choose another in the inspector';

const ADVICE: Record<Warning['kind'], string> = {
  gap: 'The safe shot is on air there. Extend a shot to fill it',
  flash: 'Lengthen or remove the shot',
  'same-shot': 'Remove the cut, or choose another camera',
  overlap: 'Shorten or remove one of the sections',
  'missing-camera': 'Choose a camera for the shot',
  problem: 'Look at it in the inspector',
};

/** The loaded song's warnings. One for a file that would be missed on the night is an error, as is having no take. */
export function checkSong(world: Composer, files: BadFiles, found: Findings): void {
  const { song } = world;
  const rig = findRig(world);
  const uncut = !song.spare && rig?.object.sections(rig.switcher.track).sections.length === 0;
  if (uncut) {
    found.say(true, rig.object.take ? 'Its take has no shots that play' : 'It has no take', {
      advice: 'Record or choose a take, or leave the song out of the running order',
      where: song.name,
      song: song.id,
    });
  }
  for (const { kind, text, values, at, section, object } of songWarnings(world, files)) {
    if (uncut && kind === 'gap' && !section) continue;
    const ofFile = kind === 'problem' && [...files.values()].some((why) => String(values[1]).includes(why));
    found.add(ofFile && !song.spare, {
      text,
      values,
      advice: ofFile ? MEND_FILE : ADVICE[kind],
      where: `${song.name}, ${timecodeAt(song, at)}`,
      song: song.id,
      at,
      section,
      object,
    });
  }
}
