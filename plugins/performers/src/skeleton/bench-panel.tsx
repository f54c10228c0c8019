import { type Id, type Picture, pointAt, type World } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Vector3 } from 'three';
import { boneTitle } from '../humanoid/bone-title';
import { BONE } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { BENCH_ORIGIN, type Bench, ON_BENCH } from './bench';
import './bench-panel.css';
import { BoneList } from './bone-list';
import { ChainList } from './chain-list';
import { missingOf, openBench, type PerformerType } from './commands';
import { NodeList } from './node-list';
import { nodeNamed } from './outline';
import { type Role, rolesOf } from './roles';
import { SkeletonView } from './skeleton-view';
import { BENCH_HEIGHT, type Subject, subjectOf } from './subject';
import { Warnings } from './warnings';

export interface BenchProps {
  kit: WindowKit;
  bench: Bench;
  performer: PerformerType;
}

/** The names of more missing bones would cover the model, and the list marks them all. */
const MOST_SPELT = 2;

const LEGENDS: Record<'bones' | 'springs', readonly { role: Role | 'missing'; label: string }[]> = {
  bones: [
    { role: 'mapped', label: 'Recognised' },
    { role: 'corrected', label: 'By hand' },
    { role: 'plain', label: 'Unmapped' },
    { role: 'missing', label: 'Missing' },
  ],
  springs: [
    { role: 'free', label: 'Swings' },
    { role: 'pinned', label: 'Pinned' },
    { role: 'declared', label: 'From the VRM' },
  ],
};

function pictureOf({ camera, state }: Bench, performer: PerformerType, world: World): Picture {
  const object = state.onStage ? world.object(state.object ?? '')?.as(performer) : undefined;
  if (!object) return [{ camera: camera.poseAt(BENCH_ORIGIN), weight: 1 }];
  const { position, scale } = object.state;
  const under = new Vector3(...(world.ask(object.id, pointAt, 'hips', world.time) ?? position)).setY(
    position[1],
  );
  return [{ camera: camera.poseAt(under, (object.data.height * scale[1]) / BENCH_HEIGHT), weight: 1 }];
}

function Parts({ kit, bench, subject }: Omit<BenchProps, 'performer'> & { subject: Subject }): ReactNode {
  const { t } = kit;
  const { tab, bone, node, onStage } = bench.state;
  const { file, mapped, cause, data } = subject;
  const roles = useMemo(() => rolesOf(subject, tab), [subject, tab]);
  const selected = tab === 'springs' ? nodeNamed(file, node) : bone ? of(mapped, BONE[bone]) : -1;
  const missing = missingOf(subject).length;
  const props = { kit, bench, subject, roles, selected };
  return (
    <>
      <SkeletonView {...props} />
      {tab === 'bones' ? <BoneList {...props} /> : <ChainList {...props} />}
      <NodeList {...props} />
      <div className="bench-notes">
        {tab === 'bones' && (
          <p className="hint">
            {bone ? (
              <b>{t('Pick the node for: {0}', boneTitle(bone, kit))}</b>
            ) : (
              t('Select a human bone, then its node.')
            )}
          </p>
        )}
        {cause && (
          <p className="hint warning" role="status">
            {tab === 'bones'
              ? t(
                  'Not a humanoid yet: {0}',
                  missing > MOST_SPELT ? t('{0} required bones are missing', missing) : kit.translate(cause),
                )
              : t('Nothing swings until the bones are corrected.')}
          </p>
        )}
        {tab === 'bones' && data.skeleton === 'own' && (
          <p className="hint warning">
            {t('This performer keeps the model’s own skeleton, so human bones do nothing.')}
          </p>
        )}
        {tab === 'springs' && !data.swings && (
          <p className="hint warning">{t('Springs are switched off for this performer.')}</p>
        )}
        <Warnings kit={kit} subject={subject} />
      </div>
      <div className="bench-legend" hidden={onStage}>
        {LEGENDS[tab].map(({ role, label }) => (
          <span key={role}>
            <i data-role={role} /> {t(label)}
          </span>
        ))}
      </div>
    </>
  );
}

function OpenBench({ kit, bench, performer, id }: BenchProps & { id: Id }): ReactNode {
  const { t, CommandButton } = kit;
  kit.useKeyContext(ON_BENCH);
  const { objects, sections } = kit.useSelection();
  const modelled = (world: World, one: Id | undefined): { id: Id; subject?: Subject } | undefined => {
    const object = world.object(one ?? '')?.as(performer);
    return object?.data.file ? { id: object.id, subject: subjectOf(object, world) } : undefined;
  };
  const shown = kit.useWorld((world) => modelled(world, objects[0]) ?? modelled(world, id));
  const covered = kit.usePreview((world) => ({
    picture: pictureOf(bench, performer, world),
    slot: null,
    notice: t('Bones and springs'),
    caption: `${world.object(id)?.name ?? ''} · ${t('Drag: turn · Right-drag: pan · Wheel: zoom')}`,
  }));
  useEffect(() => {
    bench.sectionsSelected = sections.length > 0;
    if (covered || !shown) bench.update({ object: undefined });
    else if (shown.id !== id) openBench(bench, shown.id, shown.subject);
  }, [bench, covered, id, sections, shown]);

  return (
    <section className="bench" aria-label={t('Bones and springs')} data-large>
      {shown?.subject ? (
        <Parts kit={kit} bench={bench} subject={shown.subject} />
      ) : (
        <div className="bench-notes">
          <p className="hint">{t('The model hasn’t been read. If it can’t be, the inspector says why.')}</p>
        </div>
      )}
      <div className="bench-tabs">
        <CommandButton command="skeleton.tab" args={{ tab: 'bones' }} pressed={bench.state.tab === 'bones'}>
          {t('Bones')}
        </CommandButton>
        <CommandButton
          command="skeleton.tab"
          args={{ tab: 'springs' }}
          pressed={bench.state.tab === 'springs'}
        >
          {t('Springs')}
        </CommandButton>
      </div>
      <div className="bench-tools">
        <CommandButton command="skeleton.frame">{t('Close in')}</CommandButton>
        <CommandButton command="skeleton.whole">{t('Whole')}</CommandButton>
        <CommandButton command="skeleton.open" title={t('Done')}>
          {t('Done')}
        </CommandButton>
      </div>
    </section>
  );
}

/** The skeleton overlay, which takes the preview monitor. */
export function BenchPanel(props: BenchProps): ReactNode {
  const { object } = props.kit.useStore(props.bench);
  return object !== undefined && <OpenBench {...props} id={object} />;
}
