import type { Id, World } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useMemo, useState } from 'react';
import type { DmxHandles } from '../model';
import { layoutText, USUAL_LAYOUT } from '../patch/layout';
import { LayoutMenu } from './layout-menu';
import { LevelGrid } from './level-grid';
import { PatchTable } from './patch-table';
import { readSheet, type Sheet } from './read-sheet';

export interface SheetProps {
  kit: WindowKit;
  handles: DmxHandles;
}

function useSheet({ kit, handles }: SheetProps, id: Id | undefined): Sheet | undefined {
  // The selector runs at each step, and looking for overlaps compares every two fixtures.
  const select = useMemo(() => {
    let read: { of: Pick<World, 'show' | 'song'>; sheet: Sheet | undefined } | undefined;
    return (world: World): Sheet | undefined => {
      if (id === undefined) return undefined;
      const { show, song } = world;
      if (read?.of.show !== show || read.of.song !== song)
        read = { of: { show, song }, sheet: readSheet(id, world, handles) };
      return read.sheet;
    };
  }, [id, handles]);
  return kit.useWorld(select);
}

function PatchTools({ kit, sheet }: { kit: WindowKit; sheet: Sheet }): ReactNode {
  const { t, CommandButton } = kit;
  const [layout, setLayout] = useState(layoutText(USUAL_LAYOUT));
  const output = sheet.id;
  return (
    <footer>
      <LayoutMenu kit={kit} label={t('Layout for new rows')} value={layout} onChange={setLayout} />
      <CommandButton
        command="dmx.patchAll"
        args={{ output, layout }}
        disabled={sheet.lights.every(({ patched }) => patched)}
        title={t('Patch all lights that are not yet, in the show’s order, after the last channel in use')}
      >
        {t('Patch all lights')}
      </CommandButton>
      <select
        aria-label={t('Patch one light…')}
        value=""
        disabled={sheet.lights.length === 0}
        onChange={({ target }) => kit.run('dmx.patch', { output, layout, light: target.value })}
      >
        <option value="" disabled>
          {t('Patch one light…')}
        </option>
        {sheet.lights.map(({ id, name, patched }) => (
          <option key={id} value={id}>
            {patched ? t('{0} (again)', name) : name}
          </option>
        ))}
      </select>
      <CommandButton
        command="dmx.readdress"
        args={{ output }}
        disabled={sheet.rows.length < 2}
        title={t('Address in order: the first row stays, and each other follows the one above')}
      >
        {t('Address in order')}
      </CommandButton>
    </footer>
  );
}

/** Beside the timeline, while a DMX output itself is in the inspector: a table needs more width than that has. */
export function PatchSheet(props: SheetProps): ReactNode {
  const { kit, handles } = props;
  const { t, CommandButton } = kit;
  const { objects, sections } = kit.useSelection();
  const sheet = useSheet(props, objects.length === 1 && sections.length === 0 ? objects[0] : undefined);
  const [watched, setWatched] = useState<number>();
  const locked = kit.useShowMode();
  if (!sheet) return null;
  const universe = sheet.universes.find(({ number }) => number === watched)?.number;
  return (
    <section className="panel dmx-sheet" aria-label={t('DMX patch')}>
      <header>
        <button type="button" aria-pressed={!universe} onClick={() => setWatched(undefined)}>
          {t('DMX patch')}
        </button>
        <nav aria-label={t('Levels')}>
          {sheet.universes.map(({ number, onWire }) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === universe}
              onClick={() => setWatched(number)}
            >
              {t('Levels of universe {0}', number)} <small>{onWire}</small>
            </button>
          ))}
        </nav>
        <CommandButton command="dmx.sheet">{t('Close')}</CommandButton>
      </header>
      <div className="scrolls">
        {universe ? (
          <LevelGrid {...{ kit, handles, sheet, universe }} />
        ) : (
          <fieldset disabled={locked}>
            <PatchTable {...{ kit, sheet }} />
          </fieldset>
        )}
      </div>
      {!universe && !locked && <PatchTools {...{ kit, sheet }} />}
    </section>
  );
}
