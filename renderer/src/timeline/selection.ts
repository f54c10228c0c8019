import { type Id, type ObjectView, type Section, sectionIndex, type Take, type Track } from '@sequoia/sdk';
import { allTracks, type Composer, playingTracks } from '@sequoia/sdk/internal';
import type { App } from '../app';
import type { Workspace } from '../layout/workspace';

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

export function selectOnly({ selection, timeline }: Workspace, id: Id): void {
  timeline.ends = { anchor: id, head: id };
  selection.set(new Set([id]));
}

export function toggle({ selection, timeline }: Workspace, id: Id): void {
  const ids = new Set(selection.value);
  if (!ids.delete(id)) ids.add(id);
  timeline.ends = { anchor: id, head: id };
  selection.set(ids);
}

/** The ends of the selection. One that was made elsewhere, as by a box, runs from its first to its last. */
export function endsOf({ selection: { value: ids }, timeline: { ends } }: Workspace): typeof ends {
  if (ends && ids.has(ends.anchor) && ids.has(ends.head)) return ends;
  const all = [...ids];
  const [anchor, head] = [all[0], all.at(-1)];
  return anchor && head ? { anchor, head } : undefined;
}

/** Has the selection run from its anchor to a section. If the anchor is on another track, adds that section. */
export function extendTo(workspace: Workspace, track: Track, section: Section): void {
  const { sections } = sectionIndex(track);
  const ends = endsOf(workspace);
  const anchor = ends && ends.anchor in track.sections ? ends.anchor : section.id;
  const run = (to: Id | undefined): Section[] => {
    const places = [anchor, to].map((id) => sections.findIndex((one) => one.id === id));
    return places.includes(-1) ? [] : sections.slice(Math.min(...places), Math.max(...places) + 1);
  };
  const ids = new Set(workspace.selection.value);
  if (anchor === ends?.anchor) for (const { id } of run(ends.head)) ids.delete(id);
  for (const { id } of run(section.id)) ids.add(id);
  workspace.timeline.ends = { anchor, head: section.id };
  workspace.selection.set(ids);
}

/**
 * Lets go of what is no longer on show: deleted, or in another song or take. Sections and a heading are never
 * chosen together.
 */
export function keepSelectionCurrent({ replica, engine, workspace: { selection, inspected } }: App): void {
  selection.subscribe(() => selection.value.size > 0 && inspected.set(null));
  inspected.subscribe(() => inspected.value && selection.value.size > 0 && selection.set(new Set()));
  let checked: object | undefined;
  replica.state.subscribe(() => {
    const song = engine.ready.value ? engine.composer.song : undefined;
    if (song === checked) return;
    checked = song;
    const tracks = song?.bindings.flatMap(playingTracks) ?? [];
    const kept = [...selection.value].filter((id) => tracks.some((track) => id in track.sections));
    if (kept.length < selection.value.size) selection.set(new Set(kept));
    const { object, track, group } = inspected.value ?? {};
    if (group && !song?.groups.some(({ id }) => id === group)) inspected.set(null);
    else if (object && !(song && engine.composer.show.objects.some(({ id }) => id === object)))
      inspected.set(null);
    else if (track && !tracks.some(({ id }) => id === track)) inspected.set(object ? { object } : null);
  });
}
