import type { GalleryCamera } from '@sequoia/sdk';
import type { CrewShot } from '@sequoia/sdk/internal';
import { add, mark, reveal, write } from './elements';
import { type Light, lightOf, type Outlook, type Wait } from './outlook';
import { t } from './t';
import { framingOf, secondsText, wholeBeats } from './words';

const PIPS = 8;

interface Reading {
  light: Light;
  state: string;
  /** What is counted down to, or why nothing is. */
  label: string;
  wait?: Wait;
  shot?: CrewShot;
}

function readingFor(
  { id, standIn }: GalleryCamera,
  cameras: readonly GalleryCamera[],
  outlook: Outlook,
): Reading {
  const { tally, current, left, coming } = outlook;
  const light = lightOf(tally, id);
  if (id === tally.program) {
    const label = left ? t('Your shot ends in') : t('Until the director cuts');
    return { light, state: t('ON AIR'), label, wait: left, shot: current };
  }
  if (light === 'program') return { light, state: t('ON AIR'), label: t('Dissolving out: hold your shot') };
  const other = cameras.find((one) => one.id === standIn);
  if (other) return { light, state: t('Out of use'), label: t('{0} stands in for you', other.name) };
  const state = light === 'preview' ? t('PREVIEW') : t('Off air');
  const mine = coming.find(({ shot }) => shot.cameraId === id);
  if (!mine) return { light, state, label: t('No shot is planned for you') };
  const untimed = mine.inNextSong ? t('Your first shot of the next song') : t('Your next shot');
  return { light, state, label: mine.wait ? t('Your next shot in') : untimed, ...mine };
}

/** The camera's shot after the one that is shown, which is often too far off to be in the list. */
function afterwards({ id }: GalleryCamera, { coming }: Outlook, shown: CrewShot | undefined): string {
  const after = coming.find(({ shot, inNextSong }) => shot.cameraId === id && shot !== shown && !inNextSong);
  if (!after) return '';
  const { shot, wait } = after;
  return [t('Then shot {0}', shot.number), framingOf(shot), wait && t('{0} s', Math.ceil(wait.seconds))]
    .filter(Boolean)
    .join(' · ');
}

/** With no camera of one's own, no colour: red would be on all the time. */
function readingForAll(cameras: readonly GalleryCamera[], { tally, current, left }: Outlook): Reading {
  const state = cameras.find(({ id }) => id === tally.program)?.name ?? current?.camera ?? '';
  return { light: 'off', state, label: left ? t('Next cut in') : '', wait: left, shot: current };
}

/** The large tally, the countdown and the shot that they are about. Returns the function that keeps it current. */
export function tallyPanel(
  parent: Element,
): (outlook: Outlook, cameras: readonly GalleryCamera[], camera: GalleryCamera | undefined) => void {
  const panel = add(parent, 'section', 'tally');
  const state = add(panel, 'h1');
  state.setAttribute('role', 'status');
  const label = add(panel, 'p', 'label');
  const count = add(panel, 'div', 'count');
  count.setAttribute('role', 'timer');
  const [secondsBox, beatsBox] = [add(count, 'p'), add(count, 'p')];
  const [seconds, secondsUnit] = [add(secondsBox, 'b'), add(secondsBox, 'small')];
  const [beats, beatsUnit] = [add(beatsBox, 'b'), add(beatsBox, 'small')];
  const pipRow = add(panel, 'div', 'pips');
  const pips = Array.from({ length: PIPS }, () => add(pipRow, 'i'));
  const title = add(panel, 'h2');
  const notes = add(panel, 'p', 'notes');
  const then = add(panel, 'p', 'then');

  return (outlook, cameras, camera) => {
    const reading = camera ? readingFor(camera, cameras, outlook) : readingForAll(cameras, outlook);
    const { wait, shot } = reading;
    mark(panel, 'data-light', reading.light);
    write(state, reading.state);
    write(label, reading.label);
    write(title, shot ? `${t('Shot {0}', shot.number)} · ${framingOf(shot)}` : '');
    write(notes, shot?.notes ?? '');
    write(then, camera ? afterwards(camera, outlook, shot) : '');
    reveal(count, wait !== undefined);
    reveal(pipRow, wait !== undefined);
    if (!wait) return;
    const beatsLeft = wholeBeats(wait.beats);
    const time = secondsText(wait.seconds);
    write(seconds, time);
    write(secondsUnit, time.includes(':') ? t('minutes') : t('seconds'));
    write(beats, String(beatsLeft));
    write(beatsUnit, beatsLeft === 1 ? t('beat') : t('beats'));
    for (const [i, pip] of pips.entries()) mark(pip, 'data-lit', String(i < beatsLeft));
  };
}
