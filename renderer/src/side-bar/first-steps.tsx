import { createSong } from '@sequoia/sdk';
import { allTracks, type Composer, sameJson } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';

/** What to do with a song that has no take yet. The step that is due is lit. */
export function FirstSteps({ world: { song } }: { world: Composer }): ReactNode {
  const { commands, views } = useApp();
  const filled = song.bindings
    .filter(({ type }) => views.sounds.has(type))
    .flatMap(allTracks)
    .some((track) => Object.keys(track.sections).length > 0);
  const timed = !sameJson(song.tempo, createSong('').tempo);
  const due = filled ? (timed ? 2 : 1) : 0;
  const steps: [command: string, label: string][] = [
    ['file.addSong', t('Add or drop a song')],
    commands.find('tempo.detect')
      ? ['tempo.detect', t('Detect the tempo')]
      : ['tempo.set', t('Set the tempo')],
    ['record.toggle', t('Record a take')],
  ];
  return (
    <ol className="first-steps" aria-label={t('What to do next')}>
      {steps.map(([command, label], i) => (
        <li key={command} aria-current={i === due ? 'step' : undefined}>
          <CommandButton command={command} className="row">
            <small>{i < due ? '✓' : i + 1}</small>
            <span>{label}</span>
          </CommandButton>
        </li>
      ))}
    </ol>
  );
}
