import type { Sequence } from '@sequoia/sdk';
import type { App } from '../app';
import { subjectOf } from '../inspector/subject';
import { chooseAdded, selectAdded } from './choose-added';
import { currentRows } from './current-rows';
import type { Row } from './rows';

const ADDING = ['object.add', 'binding.add', 'track.add', 'section.add', 'group.add'];

/** What is added through one of this window's forms is chosen, so that its settings and controls are at hand. */
function watchForms(app: App): () => void {
  const { replica, commands, engine } = app;
  const songNow = (): Sequence | undefined => (engine.ready.value ? engine.composer.song : undefined);
  let last = songNow();
  return replica.state.subscribe(() => {
    const [before, song] = [last, songNow()];
    last = song;
    const asked = commands.prompt.value;
    if (!song || before?.id !== song.id || !asked) return;
    if (ADDING.includes(asked.command.id)) chooseAdded(app, before);
    // What is made out of the selection takes its place.
    else if ('sections' in asked.given) {
      selectAdded(app, before);
      requestAnimationFrame(() => revealChoice(app));
    }
  });
}

/** Scrolls to the chosen heading, or to the row of the one selected section. */
export function revealChoice(app: App): void {
  const { inspected, selection, timeline, folded } = app.workspace;
  if (!app.engine.ready.value || inspected.value?.others?.length || selection.value.size > 1) return;
  const { binding, track } = subjectOf(app.engine.composer, inspected.value, selection.value) ?? {};
  const rowOf = (id: string | undefined): Row | undefined => currentRows(app).find(({ key }) => key === id);
  const row = rowOf(inspected.value?.group ?? (track ?? binding)?.id) ?? rowOf(binding?.group);
  // An object that is picked on the stage leaves its group folded; a track can be worked on only in the open.
  if (row?.kind === 'summary' && inspected.value?.track) {
    folded.set({ ...folded.value, [row.key]: false });
    requestAnimationFrame(() => revealChoice(app));
  }
  if (row) timeline.wantedRow.set({ top: row.top, height: row.height });
}

/** Brings what is chosen into view, a take as it begins, and the top of another song. Returns the function that stops this. */
export function revealChosen(app: App): () => void {
  const { inspected, timeline } = app.workspace;
  const reveal = (): void => revealChoice(app);
  let shown = app.replica.state.value?.anchor.song;
  const revealSong = (): void => {
    const song = app.replica.state.value?.anchor.song;
    if (song !== shown) timeline.wantedRow.set({ top: 0, height: 0 });
    shown = song;
  };
  // The cuts have the monitors to show them; any other take can be seen only here.
  let recording = false;
  const revealPass = (): void => {
    const was = recording;
    recording = app.replica.status.value?.recording != null;
    if (!recording || was) return;
    requestAnimationFrame(() => {
      const { switchers } = app.engine.composer.registry;
      const rows = currentRows(app).filter(
        ({ take, binding }) => take?.recording && !switchers.has(binding?.type ?? ''),
      );
      const chosen = subjectOf(app.engine.composer, inspected.value, new Set());
      const own = rows.find(({ binding }) => binding?.id === chosen?.binding.id);
      // An empty track has nothing to show, so the choice moves on to the take.
      if (
        chosen &&
        own?.track &&
        inspected.value?.track &&
        Object.keys(chosen.track?.sections ?? {}).length === 0
      )
        inspected.set({ object: chosen.binding.object ?? undefined, track: own.track.id });
      const row = own ?? rows[0];
      if (row) timeline.wantedRow.set({ top: row.top, height: row.height });
    });
  };
  // A new row can be scrolled to only once it is rendered.
  const stops = [
    watchForms(app),
    app.replica.state.subscribe(revealSong),
    inspected.subscribe(() => requestAnimationFrame(reveal)),
    app.replica.status.subscribe(revealPass),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
