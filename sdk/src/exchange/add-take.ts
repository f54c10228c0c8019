import { findRig } from '../cuts/cut-list';
import type { Composer } from '../evaluate/composer';
import { createBinding } from '../model/create';
import { newId, type Sequence, type Show } from '../model/show';
import { Refusal } from '../refusal';
import { timebaseName, timebaseNamed } from '../time/named-rates';
import { frames, rateName, snapToFrame } from '../time/rate';
import { seconds, ticks } from '../time/ticks';
import { formatTimecode, parseTimecode, type Timebase } from '../time/timecode';
import { fitCuts, ownNumbers } from './fit-cuts';
import type { ImportedCamera, ImportedTake } from './imported-take';
import { matchCameras } from './match-cameras';
import type { Questions } from './questions';

const MOST_CUTS = 20_000;
const MOST_CAMERAS = 2000;
const LONGEST_HOURS = 24;

export interface TakeSite {
  world: Composer;
  show: Show;
  song: Sequence;
  emptySong: boolean;
  newShow: boolean;
  questions: Questions;
  note(text: string): void;
}

/** The same label if the new timebase has it, and else the same second's first. */
function relabel(timecode: string, timebase: Timebase): string {
  const second = timecode.replace(/[:;.,]\d+$/, '');
  for (const label of [timecode, `${second}:00`, `${second}:02`]) {
    try {
      return formatTimecode(parseTimecode(label, timebase), timebase);
    } catch {}
  }
  return formatTimecode(parseTimecode(`${second}:04`, timebase), timebase);
}

function adoptTimebase(take: ImportedTake, { song, questions }: TakeSite): void {
  const chosen = questions.given('rate');
  const { rate, dropFrame } = chosen ? timebaseNamed(chosen) : (take.timebase ?? song);
  const timebase = { rate: { ...rate }, dropFrame };
  const startTimecode = relabel(take.startTimecode ?? song.startTimecode, timebase);
  if (timebaseName(timebase) !== timebaseName(song)) Object.assign(song, timebase);
  song.startTimecode = startTimecode;
}

/** How far into the song the file begins. Only one that starts at another of the song's own timecodes leaves a doubt. */
function placeOf({ startTimecode, timebase }: ImportedTake, { song, questions }: TakeSite): number {
  if (!startTimecode || (timebase && timebaseName(timebase) !== timebaseName(song))) return 0;
  const at = frames(parseTimecode(startTimecode, song) - parseTimecode(song.startTimecode, song), song.rate);
  if (at <= 0 || at >= song.length) return 0;
  const answer = questions.ask({
    id: 'start',
    title: 'It begins',
    choices: [
      { value: 'song', label: 'With the song' },
      { value: 'timecode', label: `At its own timecode, ${startTimecode}` },
    ],
    assumed: 'song',
  });
  return answer === 'song' ? 0 : at;
}

function refuseUnlessItFits({ cuts }: ImportedTake): void {
  if (cuts.length > MOST_CUTS) throw new Refusal(`it has ${cuts.length} shots, and the most is ${MOST_CUTS}`);
  if (new Set(cuts.map(({ camera }) => camera)).size > MOST_CAMERAS)
    throw new Refusal(`it has more than ${MOST_CAMERAS} cameras`);
  if (
    !cuts.every(({ start, end }) => Math.abs(start) + Math.abs(end - start) <= seconds(LONGEST_HOURS * 3600))
  )
    throw new Refusal(`it lasts more than ${LONGEST_HOURS} hours`);
}

function addMarkers({ markers = [] }: ImportedTake, by: number, { song, note }: TakeSite): void {
  const known = new Set(song.markers.map(({ name, at }) => `${at} ${name}`));
  const outside: string[] = [];
  for (const { name, ...times } of markers) {
    const at = snapToFrame(times.at + by, song.rate);
    const end = ticks(Math.min(song.length, snapToFrame((times.end ?? times.at) + by, song.rate)));
    if (!(at >= 0 && at <= song.length)) outside.push(name);
    else if (!known.has(`${at} ${name}`))
      song.markers.push({ id: newId(), name, at, ...(end > at && { end }) });
  }
  if (song.markers.length > known.size) song.markers.sort((a, b) => a.at - b.at);
  if (outside.length > 0) note(`Markers outside the song were left out: ${outside.join(', ')}`);
}

function moved<Camera extends ImportedCamera>(camera: Camera, by: number): Camera {
  if (!camera.path || by === 0) return camera;
  return { ...camera, path: camera.path.map(({ at, pose }) => ({ at: ticks(at + by), pose })) };
}

function freeName(wanted: string, taken: readonly { name: string }[]): string {
  let name = wanted;
  for (let n = 2; taken.some((one) => one.name === name); n++) name = `${wanted} (${n})`;
  return name;
}

export function addTake(take: ImportedTake & { name: string }, site: TakeSite): void {
  const { world, show, song, emptySong, newShow, questions, note } = site;
  const rig = findRig(world);
  const object = show.objects.find(({ id }) => id === rig?.object.id);
  if (!rig?.switcher.importTake || !object) throw new Refusal('the show has no camera rig to take its shots');
  refuseUnlessItFits(take);
  if (take.cuts.length === 0 && take.cameras?.some(({ path }) => path)) {
    const cameras = take.cameras.filter(({ path }) => path);
    rig.switcher.importTake({ name: take.name, cameras, cuts: [], newShow }, object.data, { world, note });
    return;
  }
  if (emptySong) adoptTimebase(take, site);
  const from = rateName((take.timebase ?? song).rate);
  if (from !== rateName(song.rate))
    note(
      `It is at ${from} fps and the song at ${rateName(song.rate)}, so cuts are on the nearest frame in time`,
    );
  const by = emptySong ? 0 : placeOf(take, site);
  const cuts = ownNumbers(fitCuts(take.cuts, song, by, note), note);
  const last = cuts.at(-1);
  if (!last) throw new Refusal('it has no shots');
  if (emptySong) song.length = ticks(Math.max(last.end, snapToFrame(take.length ?? 0, song.rate)));
  else if (last.end >= song.length + frames(1, song.rate)) {
    song.length = last.end;
    note('The song was made longer, to hold the last shot');
  } else last.end = ticks(Math.min(last.end, song.length));
  addMarkers(take, by, site);

  if (!song.bindings.some((one) => one.object === object.id)) song.bindings.push(createBinding(object));
  const binding = song.bindings.find((one) => one.object === object.id);
  if (!binding) return;
  const known = newShow ? [] : rig.switcher.cameras(rig.object, world);
  const cameras = matchCameras({ ...take, cuts }, known, questions).map((one) => moved(one, by));
  const order = { name: freeName(take.name, binding.takes), cameras, cuts, newShow };
  const made = rig.switcher.importTake(order, object.data, { world, note });
  binding.takes.push(made);
  binding.activeTake = made.id;
}
