import type { Sequence } from '@sequoia/sdk';
import { playingTracks } from '@sequoia/sdk/internal';
import type { App } from '../app';

/** Chooses the group, row or sections that the song has gained, so that their settings are at hand. */
export function chooseAdded(
  { engine, workspace: { inspected, selection, folded } }: App,
  before: Sequence,
): void {
  const { song } = engine.composer;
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
  const old = new Map(before.bindings.flatMap(playingTracks).map(({ id, sections }) => [id, sections]));
  const sections = song.bindings.flatMap(playingTracks).flatMap(({ id, sections: now }) => {
    const was = old.get(id) ?? now;
    return was === now ? [] : Object.keys(now).filter((one) => !Object.hasOwn(was, one));
  });
  if (sections.length > 0) selection.set(new Set(sections));
}

export async function runAndChoose(app: App, command: string, args?: object): Promise<void> {
  const before = app.engine.composer.song;
  if (await app.commands.run(command, args)) chooseAdded(app, before);
}
