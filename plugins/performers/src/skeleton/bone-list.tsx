import { type ReactNode, useEffect, useRef } from 'react';
import { shortName } from '../files/short-name';
import { BONE, type HumanBone, REQUIRED_BONES } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { BONE_GROUPS } from './bone-groups';
import type { PartProps } from './part-props';

/** The human bones, each with its node. */
export function BoneList({ kit, bench, subject, roles }: PartProps): ReactNode {
  const { t, CommandButton } = kit;
  const { file, data, mapped, strays } = subject;
  const { bone: chosen } = bench.state;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen) list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  const row = (bone: HumanBone, title: string): ReactNode => {
    const node = of(mapped, BONE[bone]);
    const name = file.nodes[node]?.name;
    const stray = strays.find((one) => one === data.bones[bone]);
    const role = roles[node] ?? (REQUIRED_BONES.includes(bone) ? 'missing' : 'empty');
    const text = name ? shortName(name) : role === 'missing' ? t('Required') : '–';
    return (
      <button
        key={bone}
        type="button"
        className="row"
        aria-pressed={bone === chosen}
        title={stray ? t('The model has no node "{0}"', stray) : name}
        onClick={() => bench.update({ bone: bone === chosen ? undefined : bone })}
        onPointerEnter={() => bench.update({ hovered: name })}
        onPointerLeave={() => bench.update({ hovered: undefined })}
      >
        <i data-role={role} />
        <span>{title}</span>
        <small className={stray || role === 'missing' ? 'warning' : undefined}>
          {stray ? <s>{stray}</s> : text}
        </small>
      </button>
    );
  };
  return (
    <section className="bench-side bench-bones" aria-label={t('Human bones')}>
      <div ref={list} className="scrolls">
        {BONE_GROUPS.map(({ title, bones, name }) => (
          <section key={title} aria-label={t(title)}>
            <h3>{t(title)}</h3>
            {bones.map((bone) => row(bone, name(bone, kit)))}
          </section>
        ))}
      </div>
      <div className="bench-actions">
        <CommandButton command="skeleton.clear" disabled={!chosen || of(mapped, BONE[chosen]) < 0}>
          {t('Clear')}
        </CommandButton>
        <CommandButton command="skeleton.automatic" disabled={!chosen || data.bones[chosen] === undefined}>
          {t('Automatic')}
        </CommandButton>
        <CommandButton
          command="skeleton.mirror"
          args={{ from: 'left' }}
          title={t('Mirror the left bones to the right')}
        >
          {t('Mirror left')}
        </CommandButton>
        <CommandButton
          command="skeleton.mirror"
          args={{ from: 'right' }}
          title={t('Mirror the right bones to the left')}
        >
          {t('Mirror right')}
        </CommandButton>
        <CommandButton command="skeleton.allAutomatic" disabled={Object.keys(data.bones).length === 0}>
          {t('All automatic')}
        </CommandButton>
      </div>
    </section>
  );
}
