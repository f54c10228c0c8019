import type { Section, Track } from '../model/show';
import type { TrackType } from '../plugin/types';
import type { Cue } from './driver';

export function cueOf(track: Track, section: Section): Cue {
  const cue: Cue = {
    track,
    section,
    data: section.data,
    as: <Data>(type: TrackType<Data>) => (type.id === track.type ? (cue as Cue<Data>) : undefined),
  };
  return cue;
}
