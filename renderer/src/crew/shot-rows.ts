import type { GalleryCamera } from '@sequoia/sdk';
import type { CrewShot } from '@sequoia/sdk/internal';
import { add, mark, reveal, write } from './elements';
import type { Outlook, Wait } from './outlook';
import { t } from './t';
import { framingOf, keyOf, secondsText } from './words';

const ROWS = 12;
/** A row's bar runs out over this long. */
const BAR_SECONDS = 16;

interface Entry {
  /** None for a camera that the take doesn't have on. */
  shot?: CrewShot;
  camera?: GalleryCamera;
  wait?: Wait;
  onAir?: boolean;
  inNextSong?: boolean;
}

function shotRow(list: Element): (entry: Entry | undefined, chosen: GalleryCamera | undefined) => void {
  const row = add(list, 'li');
  const number = add(row, 'b', 'number');
  const chip = add(row, 'i', 'chip');
  const what = add(row, 'p');
  const [name, framing] = [add(what, 'b'), add(what, 'span')];
  const time = add(row, 'time');
  const notes = add(row, 'p', 'notes');
  const bar = add(row, 'i', 'bar');
  return (entry, chosen) => {
    reveal(row, entry !== undefined);
    if (!entry) return;
    const { shot, camera, wait, onAir = false, inNextSong } = entry;
    mark(row, 'aria-current', String(onAir));
    mark(row, 'data-mine', String(chosen !== undefined && camera === chosen));
    write(number, shot?.number ?? '–');
    write(chip, camera ? keyOf(camera) : '');
    chip.style.background = camera?.color ?? '';
    write(name, camera?.name ?? shot?.camera ?? '');
    write(framing, shot ? framingOf(shot) : '');
    write(notes, shot?.notes ?? '');
    const counted = wait ? secondsText(wait.seconds) : '';
    write(time, onAir ? t('now') : inNextSong && !wait ? t('next song') : counted);
    bar.style.transform = `scaleX(${wait && !onAir ? Math.min(1, wait.seconds / BAR_SECONDS).toFixed(3) : 0})`;
  };
}

/** What is on air, and the shots that follow. Returns the function that keeps the list current. */
export function shotRows(
  parent: Element,
): (outlook: Outlook, cameras: readonly GalleryCamera[], chosen: GalleryCamera | undefined) => void {
  const list = add(parent, 'ol', 'shots');
  const rows = Array.from({ length: ROWS }, () => shotRow(list));
  return ({ tally, current, coming }, cameras, chosen) => {
    const cameraOf = (id: string | null | undefined): GalleryCamera | undefined =>
      cameras.find((one) => one.id === id);
    const onAir = { shot: current, camera: cameraOf(tally.program), onAir: true };
    // Of the next song only each camera's first shot is known, so just its opening is listed.
    const opening = coming.findIndex(({ inNextSong }) => inNextSong);
    const entries: Entry[] = coming
      .slice(0, Math.min(ROWS, opening < 0 ? ROWS : opening + 1))
      .map((one) => ({ ...one, camera: cameraOf(one.shot.cameraId) }));
    if (onAir.shot || onAir.camera) entries.unshift(onAir);
    for (const [i, show] of rows.entries()) show(entries[i], chosen);
  };
}
