import type { Composer, Id, ObjectView, Section, Take, Track } from '@sequoia/sdk';
import { allTracks, playingTracks } from '@sequoia/sdk/internal';
import type { App } from '../app';

export interface Located {
  object: ObjectView;
  take: Take | undefined;
  track: Track;
  section: Section;
}

export function locate(world: Composer, id: Id | undefined): Located | undefined {
  if (id === undefined) return undefined;
  for (const object of world.allObjects()) {
    for (const track of object.binding ? allTracks(object.binding) : []) {
      const section = track.sections[id];
      if (section)
        return {
          object,
          track,
          section,
          take: object.binding?.takes.find((take) => take.tracks.includes(track)),
        };
    }
  }
  return undefined;
}

/** Lets go of selected sections that are no longer on show: deleted, or in another song or take. */
export function keepSelectionCurrent({ replica, engine, workspace: { selection } }: App): void {
  replica.state.subscribe(() => {
    if (selection.value.size === 0) return;
    const tracks = engine.ready.value ? engine.composer.song.bindings.flatMap(playingTracks) : [];
    const kept = [...selection.value].filter((id) => tracks.some((track) => id in track.sections));
    if (kept.length < selection.value.size) selection.set(new Set(kept));
  });
}
