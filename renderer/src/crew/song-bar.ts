import { toSeconds } from '@sequoia/sdk';
import type { CrewAir, CrewSheet } from '@sequoia/sdk/internal';
import { minutesOf } from '../language/minutes';
import { add, reveal, write } from './elements';
import type { Outlook } from './outlook';
import { t } from './t';

/** Why the take can't be relied on just now, if it can't. */
function cautions({ song }: CrewSheet, { anchor, recording }: CrewAir, outlook: Outlook): string[] {
  const found: string[] = [];
  if (anchor.speed < 0) found.push(t('Running backwards'));
  else if (anchor.speed === 0)
    found.push(outlook.position >= song.length ? t('The song has ended') : t('Paused'));
  if (recording) found.push(t('The director is cutting live'));
  else if (song.shots.length === 0) found.push(t('This song has no take'));
  else if (outlook.overridden)
    found.push(
      outlook.tally.until === undefined
        ? t('The director has taken over')
        : t('Off the take until the next cut'),
    );
  return found;
}

function partAt({ markers }: CrewSheet, position: number): string | undefined {
  return markers.filter(({ at, end = Infinity }) => at <= position && position < end).pop()?.name;
}

/** The song, where it has got to, and what follows. Returns the function that keeps them current. */
export function songBar(
  header: Element,
  page: Element,
): (sheet: CrewSheet, air: CrewAir, outlook: Outlook) => void {
  const box = add(header, 'p', 'song');
  const [name, place] = [add(box, 'b'), add(box, 'span')];
  const caution = add(page, 'p', 'caution');
  const follows = add(page, 'footer');
  return (sheet, air, outlook) => {
    const { song, next, continues } = sheet;
    const left = Math.ceil(toSeconds(song.length - outlook.position));
    const time = t('{0} left', minutesOf(left));
    const found = cautions(sheet, air, outlook);
    write(name, song.name);
    write(place, [partAt(sheet, outlook.position), time].filter(Boolean).join(' · '));
    write(caution, found.join(' · '));
    reveal(caution, found.length > 0);
    if (!next) write(follows, t('This is the last song'));
    else write(follows, continues ? t('Plays on into {0}', next.name) : t('Next song: {0}', next.name));
  };
}
