import {
  formatTimecode,
  frameAt,
  frames,
  type ImportContext,
  type ImportedCut,
  newId,
  Refusal,
  snapToFrame,
  type Timebase,
  ticks,
} from '@sequoia/sdk';
import { fpsOf } from '../clock';
import { isBlack } from '../reels';
import { chooseRate } from './choose-rate';
import type { Edit, EditEvent, EditList } from './edit-list';
import { countOf, labelOf } from './label';
import { layPicture, type Shot } from './lay-picture';
import { Losses } from './losses';
import { nameCameras } from './name-cameras';
import { parseEdl } from './parse-edl';
import { framesInto, placeMarkers } from './place-markers';
import { recordClock, songSpan } from './record-clock';

const MOST_MARKERS = 10_000;

/** In Resolve's list of markers, an event is there only to give its marker a time. */
const isOnlyMarker = ({ resolveMarker, fromClip }: EditEvent): boolean => !!resolveMarker && !fromClip;

function cutOf(shot: Shot, camera: string, start: number, { rate }: Timebase): ImportedCut {
  const { own, notes } = shot.event;
  return {
    camera,
    start: frames(shot.in - start, rate),
    end: frames(shot.out - start, rate),
    dissolve: frames(shot.dissolve, rate),
    ...(shot.described && {
      number: own.SHOT,
      target: own.TARGET,
      notes: own.NOTES ?? notes.filter(Boolean).join('\n'),
    }),
  };
}

function readTake(
  list: EditList,
  events: readonly EditEvent[],
  context: ImportContext,
  losses: Losses,
): void {
  const edits = events.flatMap((event) => event.edits);
  const picture = edits.filter(({ video }) => video);
  const isShown = ({ reel, transition }: Edit): boolean => !isBlack(reel) && transition !== 'key';
  if (picture.length === 0)
    throw new Refusal(`line ${edits[0]?.line}: all its events are audio; export the EDL with a video track`);
  if (!picture.some(isShown)) throw new Refusal('its picture is all black or keys, so it has no shots');

  const timebase = chooseRate(list, picture, context);
  const clock = recordClock(edits, timebase);
  const shots = layPicture(events, clock, timebase, losses);
  if (shots.length === 0) throw new Refusal('none of its shots lasts a frame');
  const { start, end } = songSpan(edits, clock);
  const songEnd = labelOf(events.at(-1)?.own['SONG END'] ?? '');
  const length = Math.max(end - start, (songEnd && framesInto({ timebase, start }, songEnd)) || 0);
  const cameras = nameCameras(shots, context.ask);
  context.addTake({
    name: list.title,
    timebase,
    startTimecode: formatTimecode(start, timebase),
    length: frames(length, timebase.rate),
    cuts: shots.map((shot, i) => cutOf(shot, cameras[i]?.key ?? '', start, timebase)),
    cameras,
    markers: placeMarkers(list.events, { timebase, start, length }, losses),
  });
}

/** With no shots to say where the song starts, markers go to the song's own timecodes. */
function readMarkers(list: EditList, context: ImportContext, losses: Losses): void {
  const { song } = context;
  const edits = list.events.flatMap((event) => event.edits);
  const timebase = chooseRate(list, edits, context);
  const first = labelOf(song.startTimecode);
  const start = first ? countOf(first, fpsOf(timebase), timebase.dropFrame) : 0;
  const length = frameAt(song.length, timebase.rate);
  const markers = placeMarkers(list.events, { timebase, start, length }, losses);
  if (markers.length === 0)
    throw new Refusal(`it has only markers, and none is in the song, which starts at ${song.startTimecode}`);
  const known = new Set(song.markers.map(({ at, name }) => `${at} ${name}`));
  const snap = (time: number): number => Math.min(snapToFrame(time, song.rate), song.length);
  for (const { name, ...times } of markers) {
    const [at, end] = [ticks(snap(times.at)), ticks(snap(times.end ?? 0))];
    if (!known.has(`${at} ${name}`)) song.markers.push({ id: newId(), name, at, ...(end > at && { end }) });
  }
  song.markers.sort((a, b) => a.at - b.at);
}

export function readEdl(text: string, context: ImportContext): void {
  const losses = new Losses();
  const list = parseEdl(text, losses);
  if (list.events.reduce((sum, { markers }) => sum + markers.length, 0) > MOST_MARKERS)
    throw new Refusal(`it has more than ${MOST_MARKERS} markers`);
  const events = list.events.filter((event) => !isOnlyMarker(event));
  if (events.length > 0) readTake(list, events, context, losses);
  else readMarkers(list, context, losses);
  for (const note of losses.notes()) context.note(note);
}
