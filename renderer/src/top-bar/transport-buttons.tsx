import { findRig } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useShowMode, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import { PlayButtons } from './play-buttons';
import { RewindButtons } from './rewind-buttons';

function countInText(bars: number): string {
  if (bars === 0) return t('No count-in');
  return bars === 1 ? t('Count-in: 1 bar') : t('Count-in: {0} bars', bars);
}

export function TransportButtons(): ReactNode {
  const { replica, commands } = useApp();
  const state = useCell(replica.state);
  const recording = useStatus()?.recording != null;
  const take = findRig(useShow())?.object.take;
  const showMode = useShowMode();
  if (!state) return null;
  const { loop } = state.anchor;
  if (showMode) {
    return (
      <div className="transport">
        <PlayButtons />
        {loop && (
          <CommandButton command="transport.loop" className="warning" pressed compact>
            {t('Loop')}
          </CommandButton>
        )}
      </div>
    );
  }
  const bars = state.live.countIn;
  const nextCountIn = { bars: (bars + 1) % 3 };
  const ways = (): PopupItem[] => [
    ...commandItem(commands, 'record.countIn', countInText(bars), nextCountIn).map((item) => ({
      ...item,
      detail: t('Click for the next'),
      repeats: true,
    })),
    ...commandItem(commands, 'record.punch', t('Punch in over the marked range')),
    ...commandItem(commands, 'record.loop', t('Loop-record the marked range')),
    ...commandItem(commands, 'record.toggleArm', t('Arm or disarm for recording…')),
  ];
  return (
    <div className="transport">
      <CommandButton command="transport.toStart" compact disabled={recording}>
        <Icon name="start" />
      </CommandButton>
      <RewindButtons />
      <PlayButtons />
      <div className="split-button">
        <CommandButton command="record.toggle" className="record" pressed={recording}>
          <Icon name={recording ? 'stop' : 'record'} />
          {recording ? (take?.recording ? take.name : t('Stop')) : t('Record')}
        </CommandButton>
        <MenuButton title={t('Punch in, and other ways to record')} className="more" items={ways}>
          <Icon name="open" />
        </MenuButton>
      </div>
      <CommandButton command="record.countIn" args={nextCountIn} className="count-in">
        {countInText(bars)}
      </CommandButton>
      <CommandButton command="transport.loop" pressed={loop !== null} disabled={recording} compact>
        {t('Loop')}
      </CommandButton>
    </div>
  );
}
