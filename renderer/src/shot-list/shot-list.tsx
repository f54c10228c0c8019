import { sectionIndex } from '@sequoia/sdk';
import { cutTrack, findRig, timecodeAt } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';
import { ShotGrid } from './shot-grid';
import './shot-list.css';
import { goToWarning, warningsOf, warningText } from './warnings';

/** The active take as a table. It fills its parent. */
export function ShotList(): ReactNode {
  const app = useApp();
  const { commands } = app;
  const world = useShow();
  // For the warnings about media, which come and go without an edit.
  useStatus();
  const rig = findRig(world);
  const take = rig?.object.take;
  const track = rig && cutTrack(rig, take);
  const hasShots = track !== undefined && sectionIndex(track).sections.length > 0;
  // A song without shots is told what to do next, and not that it has a gap.
  const warnings = warningsOf(app).filter(({ section }) => section !== undefined);
  const warningItems = (): PopupItem[] => [
    ...commandItem(commands, 'shots.nextWarning', t('Go to the next warning')),
    ...warnings.map((warning) => ({
      label: warningText(warning),
      detail: timecodeAt(world.song, warning.at),
      choose: () => goToWarning(app, warning),
    })),
  ];
  const count = warnings.length === 1 ? t('1 warning') : t('{0} warnings', warnings.length);
  const locked = track?.numbers !== undefined;
  return (
    <section className="panel shot-list" aria-label={t('Shot list')}>
      <header>
        <CommandButton command="shots.focus" className="quiet heading">
          <h2>{t('Shot list')}</h2>
        </CommandButton>
        {warnings.length > 0 && (
          <MenuButton title={count} className="quiet warning" items={warningItems}>
            <Icon name="warning" />
            {warnings.length}
          </MenuButton>
        )}
        {hasShots && (
          <CommandButton command="shots.lockNumbers" pressed={locked}>
            {locked ? t('Numbers locked') : t('Lock numbers')}
          </CommandButton>
        )}
      </header>
      {rig && take && hasShots ? (
        <ShotGrid listed={{ world, rig, take, track }} warnings={warnings} />
      ) : (
        <p className="hint">
          {rig
            ? t(
                'No shots yet. Press {0} to record a take, and cut with the digits.',
                commands.keyFor('record.toggle') ?? t('Record'),
              )
            : t(
                'This show has no camera rig. Add one with {0}.',
                commands.keyFor('object.add') ?? t('Add an object'),
              )}
        </p>
      )}
    </section>
  );
}
