import { barAt } from '@sequoia/sdk';
import { rateName, tempoAt, timecodeAt } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShowMode, useWorld } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';

function Timecode(): ReactNode {
  const { engine } = useApp();
  const timecode = useWorld(({ song }) => timecodeAt(song, engine.position));
  return (
    <span role="timer" aria-label={t('Timecode')}>
      {timecode}
    </span>
  );
}

function Tempo(): ReactNode {
  const { engine } = useApp();
  const { bar, beat, bpm, rate } = useWorld(({ song }) => {
    const { bpm, beatsPerBar } = tempoAt(song.tempo, engine.position);
    const bars = barAt(song.tempo, engine.position) + 1e-9;
    const beat = Math.floor((bars - Math.floor(bars)) * beatsPerBar) + 1;
    return { bar: Math.floor(bars) + 1, beat, bpm: Number(bpm.toFixed(2)), rate: rateName(song.rate) };
  });
  return (
    <small>
      {t('bar {0}.{1}', bar, beat)}
      <br />
      {t('{0} bpm · {1} fps', bpm, rate)}
    </small>
  );
}

/** Where the playhead is. The timecode leads to Go to, and the tempo to all that changes it. */
export function Clock(): ReactNode {
  const { commands } = useApp();
  const showMode = useShowMode();
  const tempoItems = (): PopupItem[] => [
    ...commandItem(commands, 'tempo.detect', t('Detect the tempo')),
    ...commandItem(commands, 'tempo.tap', t('Tap the tempo')).map((item) => ({ ...item, repeats: true })),
    ...commandItem(commands, 'tempo.set', t('Set the tempo and metre…')),
    ...commandItem(commands, 'tempo.downbeat', t('Set the downbeat at the playhead')),
    ...commandItem(commands, 'tempo.change', t('Change tempo or metre from this bar…')),
    ...commandItem(commands, 'tempo.removeChange', t('Remove this tempo change')),
  ];
  return (
    <div className="clock">
      <CommandButton command="transport.seek" className="quiet" title={t('Go to')} compact>
        <Timecode />
      </CommandButton>
      {showMode ? (
        <span className="tempo">
          <Tempo />
        </span>
      ) : (
        <MenuButton title={t('Tempo')} className="quiet tempo" items={tempoItems}>
          <Tempo />
          <Icon name="open" />
        </MenuButton>
      )}
    </div>
  );
}
