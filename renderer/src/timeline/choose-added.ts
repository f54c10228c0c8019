import type { Sequence } from '@sequoia/sdk';
import { allTracks, playingTracks } from '@sequoia/sdk/internal';
import type { App } from '../app';

/** Chooses the group, row or sections that the song has gained, so that their settings are at hand. */
export function chooseAdded(app: App, before: Sequence): void {
  const { inspected, folded } = app.workspace;
  const { song } = app.engine.composer;
  if (song.id !== before.id) return;
  const group = song.groups.find(({ id }) => !before.groups.some((one) => one.id === id));
  if (group) {
    folded.set({ ...folded.value, [group.id]: false });
    inspected.set({ group: group.id });
    return;
  }
  const added = song.bindings.findLast(({ id, tracks }) => {
    const old = before.bindings.find((one) => one.id === id);
    return !old || old.tracks.length < tracks.length;
  });
  if (added) {
    inspected.set({ object: added.object ?? undefined, track: added.tracks.at(-1)?.id });
    return;
  }
  selectAdded(app, before);
}

/** Selects the sections that the song has gained. A new take's are left alone, as they are all new. */
export function selectAdded({ engine, workspace: { selection } }: App, before: Sequence): void {
  const { song } = engine.composer;
  const old = new Map(before.bindings.flatMap(allTracks).map(({ id, sections }) => [id, sections]));
  const sections = song.bindings.flatMap((binding) =>
    playingTracks(binding).flatMap((track) => {
      const now = track.sections;
      const was = old.get(track.id) ?? (binding.tracks.includes(track) ? {} : now);
      return was === now ? [] : Object.keys(now).filter((one) => !Object.hasOwn(was, one));
    }),
  );
  if (sections.length > 0) selection.set(new Set(sections));
}

export async function runAndChoose(app: App, command: string, args?: object): Promise<void> {
  const before = app.engine.composer.song;
  if (await app.commands.run(command, args)) chooseAdded(app, before);
}
