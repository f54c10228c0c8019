import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { shortName } from '../files/short-name';
import { of } from '../humanoid/human-pose';
import { outlineOf } from './outline';
import type { PartProps } from './part-props';

const MOST_ROWS = 600;
/** In pixels. Fingers lie a dozen levels deep, and must still have room for their names. */
const INDENT = { each: 5, most: 70 };

/** The model's nodes as a tree, or those that a search finds. */
export function NodeList({ kit, bench, subject: { file }, roles, selected }: PartProps): ReactNode {
  const { t, run } = kit;
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (selected >= 0)
      list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const words = search.trim().toLowerCase();
  const found = useMemo(
    () => outlineOf(file).order.filter((node) => of(file.nodes, node).name.toLowerCase().includes(words)),
    [file, words],
  );
  // The overlay renders at each move of the camera, which changes none of these.
  const rows = useMemo(
    () =>
      found.slice(0, MOST_ROWS).map((node) => {
        const { name } = of(file.nodes, node);
        const indent = words ? 0 : Math.min(INDENT.most, of(outlineOf(file).depths, node) * INDENT.each);
        return (
          <button
            key={name}
            type="button"
            className="row"
            title={name}
            aria-pressed={node === selected}
            style={{ paddingLeft: 4 + indent }}
            onClick={() => run('skeleton.pick', { node: name })}
            onPointerEnter={() => bench.update({ hovered: name })}
            onPointerLeave={() => bench.update({ hovered: undefined })}
          >
            <i data-role={roles[node]} />
            <span>{shortName(name)}</span>
          </button>
        );
      }),
    [bench, file, found, roles, run, selected, words],
  );
  const names = found.map((node) => of(file.nodes, node).name);
  const best =
    names.find((name) => [name, shortName(name)].some((one) => one.toLowerCase() === words)) ?? names[0];
  return (
    <section className="bench-side bench-nodes" aria-label={t('Nodes')}>
      <input
        type="search"
        aria-label={t('Search the nodes')}
        placeholder={t('Search the nodes')}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key !== 'Enter' || nativeEvent.isComposing || !words || best === undefined) return;
          run('skeleton.pick', { node: best });
          setSearch('');
        }}
      />
      <div ref={list} className="scrolls">
        {rows}
        {found.length === 0 && <p className="hint">{t('No node has that in its name.')}</p>}
        {found.length > MOST_ROWS && (
          <p className="hint">{t('{0} more. Search to find them.', found.length - MOST_ROWS)}</p>
        )}
      </div>
    </section>
  );
}
