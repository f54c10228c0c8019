import type { BodyPart, World } from '@sequoia/sdk';
import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import type { ComponentType, ReactNode } from 'react';
import { cameraOf, inSong } from '../cameras';
import { partNames } from '../designer/words';
import type { RigTypes } from '../handles';
import { BANK_SIZE, currentBank, plainCut, type Shot, slotKey } from '../model';
import { standbyPicture } from '../program';
import { rigIn } from '../rig-lookup';
import { songTargets } from '../song-targets';
import { previewed } from '../switcher';
import { targetColor } from '../target-color';
import './shot-board.css';

interface Board {
  banks: { name: string; number: number; current: boolean; onAir: boolean }[];
  tiles: {
    slot: number;
    shot: Pick<Shot, 'id' | 'name' | 'color' | 'lens'> | null;
    tally?: 'program' | 'preview';
  }[];
  targets: { slot: number; name?: string; color: string; followed: boolean }[];
  part: BodyPart | null;
  dissolve: boolean;
  held: boolean;
  overriding: boolean;
}

function readBoard(types: RigTypes, world: World): Board | null {
  const rig = rigIn(types, world);
  if (!rig) return null;
  const { data, live, state } = rig;
  const bank = currentBank(data, live);
  const onAir = (shot: Shot | null): boolean => state.layers.some((layer) => layer.shot === shot?.id);
  const preview = previewed(types, rig, world)?.placed.shot;
  return {
    banks: data.banks.map(({ name, shots }, i) => ({
      name,
      number: i + 1,
      current: i === bank,
      onAir: shots.some(onAir),
    })),
    tiles: Array.from({ length: BANK_SIZE }, (_, i) => {
      const shot = data.banks[bank]?.shots[i] ?? null;
      if (!shot) return { slot: i + 1, shot };
      const { id, name, color, lens } = inSong(shot, world.song.id);
      const tally = onAir(shot) ? 'program' : id === preview?.id ? 'preview' : undefined;
      return { slot: i + 1, shot: { id, name, color, lens: Math.round(lens) }, tally };
    }),
    targets: songTargets(data, world).map((id, i) => ({
      slot: i + 1,
      name: world.object(id)?.name,
      color: targetColor(id, world),
      followed: state.target.object === id,
    })),
    part: state.target.part,
    dissolve: live.dissolve,
    held: live.held,
    overriding: state.source === 'override' && !rig.take?.recording,
  };
}

function Tile({
  kit,
  types,
  slot,
  shot,
  tally,
}: { kit: WindowKit; types: RigTypes } & Board['tiles'][number]): ReactNode {
  const { t } = kit;
  const locked = kit.useShowMode();
  if (!shot && locked) return <span />;
  if (!shot) {
    return (
      <button type="button" className="shot-tile empty" onClick={() => kit.run('designer.open', { slot })}>
        {t('{0} · Design a shot', slotKey(slot))}
      </button>
    );
  }
  return (
    <button
      type="button"
      className="shot-tile"
      data-tally={tally}
      title={t('{0}, {1} mm. Click to cut; Shift+click to preview.', shot.name, shot.lens)}
      onClick={(event) => kit.run(event.shiftKey ? 'camera.preview' : 'camera.cut', { slot }, event)}
    >
      <kit.Thumbnail
        key={shot.id}
        picture={(world) => {
          const rig = rigIn(types, world);
          const camera = rig && cameraOf(rig.data, plainCut(shot.id), world.song.id);
          return camera ? standbyPicture(rig, camera.shot, world) : [];
        }}
      />
      <span className="shot-label">
        <b style={{ background: shot.color }}>{slotKey(slot)}</b>
        <span>{shot.name}</span>
        <small>{shot.lens}</small>
      </span>
    </button>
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
          {board.tiles.map((tile) => (
            <Tile key={tile.slot} kit={kit} types={types} {...tile} />
          ))}
        </div>
        <Controls kit={kit} board={board} />
      </section>
    );
  };
}
