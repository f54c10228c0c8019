import type { HostStatus } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useShowMode, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { Outputs } from '../devices/outputs';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { ShowModeButton } from '../show-mode/show-mode-button';
import { TimecodePanel } from '../timecode/timecode-panel';
import { Clock } from './clock';
import './top-bar.css';
import { TransportButtons } from './transport-buttons';

const SAVING: Record<HostStatus['saving'], string> = {
  saved: t('saved'),
  pending: t('saving…'),
  failed: t('not saved'),
};

function HistoryMenu(): ReactNode {
  const { commands } = useApp();
  const status = useStatus();
  const items = (): PopupItem[] => [
    ...(status?.undo ? commandItem(commands, 'edit.undo', t('Undo: {0}', translate(status.undo))) : []),
    ...(status?.redo ? commandItem(commands, 'edit.redo', t('Redo: {0}', translate(status.redo))) : []),
    ...commandItem(commands, 'edit.history', t('Undo history…')),
    ...commandItem(commands, 'version.save', t('Save a named version…')),
    ...commandItem(commands, 'version.restore', t('Restore a version or a backup…')),
  ];
  return (
    <MenuButton title={t('History and versions')} className="history" items={items}>
      <Icon name="undo" />
      <span className="roomy">{t('History')}</span>
    </MenuButton>
  );
}

export function TopBar(): ReactNode {
  const { workspace } = useApp();
  const { show, song } = useShow();
  const status = useStatus();
  const showMode = useShowMode();
  const sheet = useCell(workspace.sheet);
  const timeline = useCell(workspace.timelineShown);
  return (
    <header className="top-bar">
      <div className="show-title">
        <CommandButton
          command="view.menu"
          compact
          className="quiet"
          pressed={sheet === 'menu'}
          title={t('Show menu')}
        >
          <Icon name="menu" />
          <b title={status?.path ?? undefined}>{show.name}</b>
        </CommandButton>
        <span className="song-title roomy">/ {song.name}</span>
        <span className={status?.saving === 'failed' ? 'saving warning' : 'saving'}>
          <span>· </span>
          {SAVING[status?.saving ?? 'saved']}
        </span>
      </div>
      <TransportButtons />
      <Clock />
      <div className="top-tools">
        <TimecodePanel />
        <Outputs />
        {!timeline && (
          <CommandButton command="view.timeline" compact>
            {t('Timeline')}
          </CommandButton>
        )}
        {!showMode && <HistoryMenu />}
        <CommandButton command="view.plugins" pressed={sheet === 'plugins'} className="roomy">
          {t('Plugins')}
        </CommandButton>
        <CommandButton command="view.log" pressed={sheet === 'log'} className="roomy">
          {t('Log')}
        </CommandButton>
        <CommandButton command="view.keys" pressed={sheet === 'keys'} className="keys-button">
          {t('Keys')}
        </CommandButton>
        <ShowModeButton />
      </div>
    </header>
  );
}
