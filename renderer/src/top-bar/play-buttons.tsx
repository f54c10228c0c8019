import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';
import { useCell } from '../replica/signal';

const SPEEDS = [4, 2, 1, 0.5, 0.25, -1, -4];

/** Play and pause, and the speed, which shows whenever it isn't 1×. */
export function PlayButtons(): ReactNode {
  const { replica, commands } = useApp();
  const anchor = useCell(replica.state)?.anchor;
  const rewinding = useCell(replica.reel)?.on === 'show';
  const set = useStatus()?.speed ?? 1;
  const speed = anchor?.speed || set;
  const stepped = anchor?.stepped && !rewinding;
  const items = (): PopupItem[] => [
    ...SPEEDS.flatMap((one) =>
      commandItem(commands, 'transport.speed', one < 0 ? t('{0}× (reverse)', one) : `${one}×`, {
        speed: one,
      }).map((item) => ({ ...item, current: one === speed })),
    ),
    ...commandItem(commands, 'transport.speed', t('Another speed…')),
    ...commandItem(commands, 'transport.everyFrame', t('Play every frame, or stop')),
  ];
  return (
    <div className="split-button">
      <CommandButton command="transport.toggle" title={anchor?.speed ? t('Pause') : t('Play')}>
        <Icon name={anchor?.speed ? 'pause' : 'play'} />
      </CommandButton>
      <MenuButton title={t('Playback speed')} className="more speed" items={items}>
        {stepped && <b>{t('Steps')}</b>}
        {speed !== 1 && <b>{`${speed}×`}</b>}
        {!stepped && speed === 1 && <Icon name="open" />}
      </MenuButton>
    </div>
  );
}
