import type { Sequence } from '@sequoia/sdk';
import type { App } from '../app';
import { subjectOf } from '../inspector/subject';
import { chooseAdded } from './choose-added';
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
    if (!song || before?.id !== song.id || !ADDING.includes(commands.prompt.value?.command.id ?? '')) return;
    chooseAdded(app, before);
  });
}

/** Brings the chosen heading into view, and a take as it begins. Returns the function that stops this. */
export function revealChosen(app: App): () => void {
  const { inspected, timeline, folded } = app.workspace;
  const reveal = (): void => {
    if (!app.engine.ready.value || inspected.value?.others?.length) return;
    const { binding, track } = subjectOf(app.engine.composer, inspected.value, new Set()) ?? {};
    const rowOf = (id: string | undefined): Row | undefined => currentRows(app).find(({ key }) => key === id);
    const row = rowOf(inspected.value?.group ?? (track ?? binding)?.id) ?? rowOf(binding?.group);
    // An object that is picked on the stage leaves its group folded; a track can be worked on only in the open.
    if (row?.kind === 'summary' && inspected.value?.track) {
      folded.set({ ...folded.value, [row.key]: false });
      requestAnimationFrame(reveal);
    }
    if (row) timeline.wantedRow.set({ top: row.top, height: row.height });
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
    inspected.subscribe(() => requestAnimationFrame(reveal)),
    app.replica.status.subscribe(revealPass),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
