import type { Drag } from '@sequoia/sdk/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { shortName } from '../files/short-name';
import { of } from '../humanoid/human-pose';
import { type Chain, tuningFields } from '../springs/model';
import type { PartProps } from './part-props';
import { chainAt } from './subject';

const SLIDERS = [
  { field: 'stiffness', title: 'Stiffness', step: 0.05 },
  { field: 'drag', title: 'Damping', step: 0.01 },
  { field: 'gravity', title: 'Gravity', step: 0.02 },
  { field: 'radius', title: 'Radius', step: 0.002 },
] as const;

/** Without `args` it only shows them. */
function Tuning({
  kit,
  values,
  args,
}: Pick<PartProps, 'kit'> & {
  values: Pick<Chain, (typeof SLIDERS)[number]['field']>;
  args?: { object: string; root: string };
}): ReactNode {
  const drag = useRef<Drag>(undefined);
  useEffect(() => () => drag.current?.cancel(), []);
  const release = (): void => {
    void drag.current?.commit();
    drag.current = undefined;
  };
  return SLIDERS.map(({ field, title, step }) => (
    <label key={field} className="bench-slider">
      <span>{kit.t(title)}</span>
      <input
        type="range"
        aria-label={kit.t(title)}
        min={0}
        max={tuningFields[field].maxValue ?? 1}
        step={step}
        value={values[field]}
        disabled={!args}
        onPointerDown={() => {
          drag.current?.cancel();
          drag.current = kit.drag();
        }}
        onPointerUp={release}
        onLostPointerCapture={release}
        onChange={({ target }) => {
          const changed = { ...args, [field]: target.valueAsNumber };
          if (drag.current) drag.current.propose('performer.setChain', changed);
          else kit.run('performer.setChain', changed);
        }}
      />
      <output>{Number(values[field].toFixed(3))}</output>
    </label>
  ));
}

/** The performer's spring chains and the VRM's own, and the tuning of the selected one. */
export function ChainList({ kit, bench, subject, roles, selected }: PartProps): ReactNode {
  const { t, CommandButton } = kit;
  const { id, file, data, plan, strays } = subject;
  const { node, onStage } = bench.state;
  const chain = chainAt(subject, node);
  const declared = plan?.links.filter((link) => roles[link.node] === 'declared') ?? [];
  const link = declared.find((one) => one.node === selected);
  const tops = declared
    .map((one) => of(file.nodes, one.node))
    .filter(({ parent }) => roles[parent] !== 'declared');
  const pinned = chain?.pinned.some((name) => name === node);

  const row = (name: string, role: string, pressed: boolean): ReactNode => (
    <button
      key={name}
      type="button"
      className="row"
      aria-pressed={pressed}
      title={strays.includes(name) ? t('The model has no node "{0}"', name) : name}
      onClick={() => bench.update({ node: name })}
      onPointerEnter={() => bench.update({ hovered: name })}
      onPointerLeave={() => bench.update({ hovered: undefined })}
    >
      <i data-role={role} />
      <span>{strays.includes(name) ? <s className="warning">{name}</s> : shortName(name)}</span>
    </button>
  );
  return (
    <section className="bench-side" aria-label={t('Spring chains')}>
      <div className="scrolls">
        <h3>{t('Spring chains')}</h3>
        {data.springs.flatMap((one) => [
          row(one.root, 'free', one === chain),
          ...one.pinned
            .filter((name) => name !== one.root && strays.includes(name))
            .map((name) => row(name, 'pinned', name === node)),
        ])}
        {data.springs.length === 0 && (
          <p className="hint">
            {t('Select the first bone of some hair, a skirt or a tail, and add a chain.')}
          </p>
        )}
        {tops.length > 0 && <h3>{t('From the VRM')}</h3>}
        {tops.map(({ name }) => row(name, 'declared', name === node))}
      </div>
      {chain && (
        <>
          <Tuning kit={kit} values={chain} args={{ object: id, root: chain.root }} />
          <label className="bench-check" hidden={data.skeleton === 'own'}>
            <input
              type="checkbox"
              checked={chain.collides}
              onChange={({ target }) =>
                kit.run('performer.setChain', { object: id, root: chain.root, collides: target.checked })
              }
            />
            {t('Collides with the body')}
          </label>
        </>
      )}
      {link && <Tuning kit={kit} values={link} />}
      <div className="bench-actions">
        <CommandButton
          command="skeleton.addChain"
          disabled={selected < 0 || roles[selected] === 'posed' || chain?.root === node}
        >
          {t('Add chain')}
        </CommandButton>
        <CommandButton command="skeleton.pin" disabled={!chain}>
          {pinned ? t('Unpin') : t('Pin')}
        </CommandButton>
        <CommandButton command="skeleton.removeChain" disabled={!chain}>
          {t('Remove')}
        </CommandButton>
        <CommandButton command="skeleton.onStage" pressed={onStage}>
          {t('Watch')}
        </CommandButton>
      </div>
    </section>
  );
}
