import { createObject } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import cameras from '../../director-cam/src/main';
import plugin from './main';

export const time = (value, rate = 24) => ({ OTIO_SCHEMA: 'RationalTime.1', rate, value });
export const range = (start, length, rate = 24) => ({
  OTIO_SCHEMA: 'TimeRange.1',
  start_time: time(start, rate),
  duration: time(length, rate),
});
export const clip = (name, length, more = {}) => ({
  OTIO_SCHEMA: 'Clip.1',
  name,
  source_range: range(100, length),
  ...more,
});
export const gap = (length) => ({ OTIO_SCHEMA: 'Gap.1', source_range: range(0, length) });
export const dissolve = (before, after, more = {}) => ({
  OTIO_SCHEMA: 'Transition.1',
  name: 'Mix',
  transition_type: 'SMPTE_Dissolve',
  in_offset: time(before),
  out_offset: time(after),
  ...more,
});
export const marker = (name, at, length = 0, more = {}) => ({
  OTIO_SCHEMA: 'Marker.2',
  name,
  marked_range: range(at, length),
  ...more,
});
export const track = (children, more = {}) => ({ OTIO_SCHEMA: 'Track.1', kind: 'Video', children, ...more });
export const stack = (children, more = {}) => ({ OTIO_SCHEMA: 'Stack.1', children, ...more });
export const timeline = (tracks, more = {}) => ({
  OTIO_SCHEMA: 'Timeline.1',
  tracks: stack(tracks),
  ...more,
});

function loaded() {
  const rehearsal = new Rehearsal();
  const types = rehearsal.load('director-cam', cameras);
  rehearsal.load('otio', plugin);
  rehearsal.addObject(types.rig);
  const { objects, songs } = rehearsal.world.show;
  return (own = {}, rig = {}) => {
    const object = {
      ...objects[0],
      data: rig.banks ? createObject(types.rig, 'Rig', rig).data : objects[0].data,
    };
    rehearsal.edit(({ show }) =>
      Object.assign(show, { objects: [object], songs: [{ ...songs[0], ...own }] }),
    );
    return { rehearsal, types };
  };
}

/** Each call empties the same rehearsal, since loading the plugins costs more than an import. */
export const emptySong = loaded();
const readInto = loaded();

/** Shots are as in `B 40-100 ~20`, the last figure being the dissolve. */
export async function read(file, answers = {}) {
  const { rehearsal } = readInto();
  const text = typeof file === 'string' ? file : JSON.stringify(file, null, 1);
  const notes = await rehearsal.import('cut.otio', text, { answers });
  const { song } = rehearsal.world;
  const frame = (at) => (at * song.rate.num) / song.rate.den / 240_000;
  const cuts = rehearsal.cuts();
  return {
    song,
    cuts,
    notes: notes.join('\n'),
    length: frame(song.length),
    shots: cuts.map(
      (cut) => `${cut.camera} ${cut.in}-${cut.out}${cut.transition ? ` ~${cut.transition}` : ''}`,
    ),
    markers: song.markers.map(({ name, at, end }) => `${name} ${frame(at)}${end ? `-${frame(end)}` : ''}`),
  };
}
