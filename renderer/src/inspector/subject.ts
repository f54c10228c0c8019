import type { Binding, Id, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { activeTakeOf, playingTracks } from '@sequoia/sdk/internal';
import type { Workspace } from '../layout/workspace';

export interface Subject {
  binding: Binding;
  /** Undefined only if the binding has none. */
  track: Track | undefined;
}

/** The track that the user has pointed at: by its heading, by one of its sections, or by its object. Its plugin may be missing. */
export function subjectOf(
  { song }: Composer,
  inspected: Workspace['inspected']['value'],
  selection: ReadonlySet<Id>,
): Subject | undefined {
  const [section] = selection;
  const meant = (track: Track): boolean =>
    section === undefined ? track.id === inspected?.track : Object.hasOwn(track.sections, section);
  for (const binding of song.bindings) {
    const track = playingTracks(binding).find(meant);
    if (track) return { binding, track };
  }
  const binding = song.bindings.find(({ object }) => object === inspected?.object);
  return binding && { binding, track: activeTakeOf(binding)?.tracks[0] ?? binding.tracks[0] };
}
