import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import type { ComponentType, ReactNode } from 'react';
import { partNames } from '../designer/words';
import type { RigTypes } from '../handles';
import { type Board, readBoard } from './read-board';
import './shot-board.css';
import { SlotTile } from './slot-tile';

/** What is not as the take has it, in any bank, for as long as that lasts. */
function Departures({ kit: { CommandButton, t }, board }: { kit: WindowKit; board: Board }): ReactNode {
  const { standIns, rehearsing } = board;
  if (standIns.length === 0 && rehearsing === undefined) return null;
  return (
    <div className="shot-controls">
      {standIns.map(({ bank, slot, out, by }) => (
        <span key={`${bank} ${slot}`} className="stand-in" role="status">
          {t('{0} stands in for {1}', by, out)}
          <CommandButton command="camera.restore" args={standIns.length > 1 ? { bank, slot } : {}}>
            {t('Bring it back')}
          </CommandButton>
        </span>
      ))}
      {rehearsing !== undefined && (
        <div className="shot-modes">
          <span className={rehearsing ? 'shot-due' : 'hint'}>
            {rehearsing
              ? t('Rehearsal videos are shown in place of live cameras')
              : t('The cameras are live')}
          </span>
          <CommandButton command="camera.rehearse" pressed={rehearsing}>
            {t('Rehearsal')}
          </CommandButton>
        </div>
      )}
    </div>
  );
}

function Controls({ kit: { CommandButton, t }, board }: { kit: WindowKit; board: Board }): ReactNode {
  return (
    <div className="shot-controls">
      <span className="shot-heading">{t('Bank')}</span>
      {board.banks.map(({ name, number, current, onAir }) => (
        <CommandButton key={number} command="camera.bank" args={{ bank: number }} pressed={current}>
          {onAir && !current && <i className="shot-dot on-air" title={t('On program')} />}
          {name}
        </CommandButton>
      ))}
      <CommandButton command="camera.previousBank" />
      <CommandButton command="camera.nextBank" />
      <span className="shot-heading">{t('Follow')}</span>
      {board.targets.map(({ slot, name, color, followed }) => (
        <CommandButton key={slot} command="camera.target" args={{ slot }} pressed={followed}>
          <i className="shot-dot" style={{ background: color }} />
          {name ?? t('Missing')}
        </CommandButton>
      ))}
      <CommandButton command="camera.group" pressed={!board.targets.some((target) => target.followed)}>
        {t('Group')}
      </CommandButton>
      <CommandButton command="camera.part" pressed={board.part !== null}>
        <span className="shot-part">{t('Aim: {0}', board.part ? partNames(t)[board.part] : t('auto'))}</span>
      </CommandButton>
      <div className="shot-modes">
        <CommandButton command="designer.toggle">{t('Design')}</CommandButton>
        <CommandButton command="designer.fly">{t('Fly')}</CommandButton>
        <CommandButton command="camera.dissolve" pressed={board.dissolve}>
          {t('Dissolve')}
        </CommandButton>
        <CommandButton command="camera.hold" pressed={board.held}>
          {t('Hold')}
        </CommandButton>
        <CommandButton command="camera.rejoin">
          <span className={board.overriding ? 'shot-due' : undefined}>{t('Rejoin')}</span>
        </CommandButton>
      </div>
    </div>
  );
}

/** The current bank's ten shots with live pictures and tally, and the rig's other controls. */
export function createShotBoard(types: RigTypes): ComponentType<PanelProps> {
  return function ShotBoard({ kit }: PanelProps): ReactNode {
    const board = kit.useWorld((world) => readBoard(types, world));
    if (!board) return null;
    return (
      <section className="shot-board" aria-label={kit.t('Shot board')}>
        <div className="shot-tiles">
          {board.slots.map((own) => (
            <SlotTile key={own.slot} kit={kit} types={types} own={own} slots={board.slots} />
          ))}
        </div>
        <Departures kit={kit} board={board} />
        <Controls kit={kit} board={board} />
      </section>
    );
  };
}
