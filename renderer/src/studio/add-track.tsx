import type { Id, TrackType } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { goesOn, playingTracks, pluginOf } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { type App, useApp, useShow } from '../app';
import { MenuButton } from '../controls/menu-button';
import { t, translate } from '../language/t';

/** The last binding in this song that can have such a track; one that has it already comes first. */
function holderOf(world: Composer, type: TrackType): { object?: Id; track?: Id } {
  const holders = world.song.bindings
    .filter((binding) => {
      const state = world.object(binding.object ?? binding.id)?.state ?? {};
      return goesOn(type, { type: binding.type, state });
    })
    .map((binding) => ({
      object: binding.object ?? undefined,
      track: playingTracks(binding).findLast((one) => one.type === type.id)?.id,
    }));
  return holders.findLast(({ track }) => track) ?? holders.at(-1) ?? {};
}

/** Adds a track of this type unless the song has one, and selects it. */
async function putOnTimeline({ engine, commands, workspace }: App, type: TrackType): Promise<void> {
  const { object, track } = holderOf(engine.composer, type);
  const args = { type: type.id, ...(object && { binding: object }) };
  if (!track && !(await commands.run('track.add', args))) return;
  workspace.timelineShown.set(true);
  workspace.inspected.set(holderOf(engine.composer, type));
}

export function AddTrack({ plugin }: { plugin: string }): ReactNode {
  const app = useApp();
  const world = useShow();
  const types = [...world.registry.tracks.values()].filter(({ id }) => pluginOf(id) === plugin);
  const isThere = (type: TrackType): boolean => holderOf(world, type).track !== undefined;
  const [first] = types;
  if (!first) return null;
  // One click does it the first time, however many types there are.
  const isNew = !types.some(isThere);
  if (isNew || types.length === 1)
    return (
      <button
        type="button"
        title={translate(first.title)}
        className={isNew ? 'primary' : undefined}
        onClick={() => void putOnTimeline(app, first)}
      >
        {isNew ? t('Add to timeline') : t('Select its track')}
      </button>
    );
  return (
    <MenuButton
      title={t('Its tracks')}
      items={() =>
        types.map((type) => ({
          label: translate(type.title),
          detail: isThere(type) ? t('Select its track') : t('Add to timeline'),
          color: type.color,
          choose: () => putOnTimeline(app, type),
        }))
      }
    >
      {t('Its tracks')}
    </MenuButton>
  );
}
