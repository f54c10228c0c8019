import { markedRange, timecodeAt } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { t } from '../language/t';
import { PluginPanels } from '../plugins/panels';
import { useCell } from '../replica/signal';
import type { EntryGroup } from './menu/entry';
import { MenuButton } from './menu/menu-button';

export function Toolbar(): ReactNode {
  const { snapping, snapKinds, following } = useApp().workspace.timeline;
  const punch = useStatus()?.punch;
  const snapMenu = (): EntryGroup[] => [
    {
      title: t('Hold Shift to drag freely'),
      entries: Object.entries(snapKinds.value).map(([kind, checked]) => ({
        command: `snap.${kind}`,
        checked,
      })),
    },
  ];
  return (
    <div className="timeline-tools">
      <CommandButton command="timeline.add" className="add">
        {t('+ Add')}
      </CommandButton>
      <CommandButton command="edit.split">{t('Split')}</CommandButton>
      <CommandButton command="edit.quantise">{t('Quantise')}</CommandButton>
      <span className="joined">
        <CommandButton command="snap.toggle" pressed={useCell(snapping)}>
          {t('Snap')}
        </CommandButton>
        <MenuButton title={t('What to snap to')} groups={snapMenu}>
          <Icon name="open" />
        </MenuButton>
      </span>
      <CommandButton command="range.in" className="apart">
        {t('In')}
      </CommandButton>
      <CommandButton command="range.out">{t('Out')}</CommandButton>
      <CommandButton command="record.punch" className="punch" pressed={punch !== undefined}>
        {t('Punch')}
      </CommandButton>
      <PluginPanels place="toolbar" />
      <CommandButton command="view.follow" className="far" pressed={useCell(following)}>
        {t('Follow')}
      </CommandButton>
      <CommandButton command="view.zoomOut" compact>
        −
      </CommandButton>
      <CommandButton command="view.zoomIn" compact>
        +
      </CommandButton>
      <CommandButton command="view.zoomFit">{t('Fit')}</CommandButton>
    </div>
  );
}

/** Beside the ruler: the marked range, and how much is selected. */
export function Summary(): ReactNode {
  const { replica, workspace } = useApp();
  const { song } = useShow();
  const { size } = useCell(workspace.selection);
  const punch = useStatus()?.punch;
  const marked = replica.state.value && markedRange(replica.state.value.live, song);
  const recording = punch && (punch.repeat ? t('Loop-recording') : t('Punching in'));
  return (
    <div className="timeline-summary">
      {marked ? (
        <p>
          <b>{`${timecodeAt(song, marked.start)} – ${timecodeAt(song, marked.end)}`}</b>
          <CommandButton command="range.clear" className="quiet" compact>
            ×
          </CommandButton>
        </p>
      ) : (
        <p>{t('I and O mark a range')}</p>
      )}
      <p data-recording={Boolean(recording)}>
        {recording ?? (size > 0 ? t('{0} selected', size) : t('A selects at the playhead'))}
      </p>
    </div>
  );
}
