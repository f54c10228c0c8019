import type { Id, Section, World } from '@sequoia/sdk';
import type { PanelProps } from '@sequoia/sdk/view';
import { type ComponentType, Fragment, type ReactNode, useId, useMemo } from 'react';
import { childOf, type NestData, type SequenceHandles } from './model';
import { rolesOf } from './roles';

const LEFT_OUT = '';

interface Sheet {
  section: Id;
  song: Id;
  locked: boolean;
  cast: NestData['cast'];
  roles: { id: Id; name: string; players: { id: Id; name: string }[] }[];
}

function sheetOf({ nests }: SequenceHandles, world: World, selected: Id): Sheet | undefined {
  const track = world.song.bindings
    .flatMap(({ tracks }) => tracks)
    .find(({ type, sections }) => type === nests.id && Object.hasOwn(sections, selected));
  const data = (track?.sections[selected] as Section<NestData> | undefined)?.data;
  const child = data && childOf(world.show, data.song);
  if (!child) return undefined;
  const roles = rolesOf(world.show, child, nests.id).map(({ id, type, name }) => ({
    id,
    name: name ?? world.object(id)?.name ?? type,
    players:
      name === null
        ? [{ id, name: world.t('Plays') }]
        : world.show.objects
            .filter((one) => one.type === type)
            .map((one) => ({ id: one.id, name: one.name })),
  }));
  return { section: selected, song: child.id, locked: Boolean(track?.locked), cast: data.cast, roles };
}

/** Under the inspector's form for a nested sequence: who plays each of its parts. */
export function castPanel(handles: SequenceHandles): ComponentType<PanelProps> {
  return function CastPanel({ kit }: PanelProps): ReactNode {
    const { t, CommandButton } = kit;
    const prefix = useId();
    const [selected, another] = kit.useSelection().sections;
    // The selector runs at each step, and finding the roles reads the whole sequence.
    const select = useMemo(() => {
      let last: { song: unknown; show: unknown; sheet: Sheet | undefined } | undefined;
      return (world: World): Sheet | undefined => {
        const { show, song } = world;
        if (last?.show !== show || last.song !== song)
          last = { show, song, sheet: selected && !another ? sheetOf(handles, world, selected) : undefined };
        return last.sheet;
      };
    }, [selected, another]);
    const sheet = kit.useWorld(select);
    if (!sheet) return null;
    const recast = (role: Id, player: Id): void => {
      const { [role]: _before, ...others } = sheet.cast;
      const cast = player === role ? others : { ...others, [role]: player === LEFT_OUT ? null : player };
      kit.run('section.update', { sections: [sheet.section], data: { cast } });
    };
    return (
      <section className="nested-cast" aria-label={t('Cast')}>
        <header>
          <h2>{t('Cast')}</h2>
          <CommandButton command="song.select" args={{ song: sheet.song }}>
            {t('Open the sequence')}
          </CommandButton>
        </header>
        <fieldset className="fields" disabled={sheet.locked}>
          {sheet.roles.map(({ id, name, players }) => {
            const player = Object.hasOwn(sheet.cast, id) ? (sheet.cast[id] ?? LEFT_OUT) : id;
            const gone = player !== LEFT_OUT && !players.some((one) => one.id === player);
            return (
              <Fragment key={id}>
                <label htmlFor={prefix + id} title={name}>
                  {name}
                </label>
                <select id={prefix + id} value={player} onChange={({ target }) => recast(id, target.value)}>
                  {gone && <option value={player}>{t('Deleted')}</option>}
                  {players.map((one) => (
                    <option key={one.id} value={one.id}>
                      {one.name}
                    </option>
                  ))}
                  <option value={LEFT_OUT}>{t('Left out')}</option>
                </select>
              </Fragment>
            );
          })}
        </fieldset>
      </section>
    );
  };
}
