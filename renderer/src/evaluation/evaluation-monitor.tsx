import type { Binding, Id, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { activeTakeOf, playingTracks } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect } from 'react';
import { useApp, useShow } from '../app';
import { subjectOf } from '../inspector/subject';
import { trackTitle } from '../inspector/track-form';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import './evaluation-monitor.css';
import { TrackReadout } from './track-readout';

function nameOf(world: Composer, binding: Binding, track: Track): string {
  const take = activeTakeOf(binding);
  const object = world.show.objects.find(({ id }) => id === binding.object);
  const parts = [object?.name, trackTitle(world, track), take?.tracks.includes(track) && take.name];
  return parts.filter(Boolean).join(' · ');
}

/** A click that only moves the playhead chooses nothing, and then the monitors stay with this. */
let lastWatched: { object?: Id; track?: Id } | null = null;

function Monitor(): ReactNode {
  const world = useShow();
  const { inspected, selection } = useApp().workspace;
  const chosen = subjectOf(world, useCell(inspected), useCell(selection));
  const { binding, track } = chosen ?? subjectOf(world, lastWatched, new Set()) ?? {};
  useEffect(() => {
    if (binding && track) lastWatched = { object: binding.object ?? undefined, track: track.id };
  });
  const tracks = world.song.bindings.flatMap((one) =>
    playingTracks(one).map((its) => ({ id: its.id, object: one.object, name: nameOf(world, one, its) })),
  );
  const choose = (id: string): void =>
    inspected.set({ object: tracks.find((one) => one.id === id)?.object ?? undefined, track: id });
  return (
    <>
      <select
        aria-label={t('Track to watch')}
        value={track?.id ?? ''}
        onChange={(event) => choose(event.target.value)}
      >
        {!track && (
          <option value="" disabled>
            {t('Choose a track…')}
          </option>
        )}
        {tracks.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {binding && track ? (
        <TrackReadout {...{ world, binding, track }} />
      ) : (
        <p className="hint">{t('Choose a track here or on the timeline to see how it is evaluated.')}</p>
      )}
    </>
  );
}

/** What the composer does with the selected track, as it happens. */
export function EvaluationMonitor(): ReactNode {
  const ready = useCell(useApp().engine.ready);
  return (
    <section className="evaluation" aria-label={t('Evaluation monitor')}>
      {ready ? <Monitor /> : <p className="hint">{t('No show is open')}</p>}
    </section>
  );
}
