import type { Composer, ObjectView, TrackType } from '@sequoia/sdk';
import { playingTracks, pluginOf, recordableTake } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { type App, useApp, useShow } from '../app';
import { MenuButton } from '../controls/menu-button';
import { t, translate } from '../language/t';
import { currentRows } from '../timeline/current-rows';

const isOfTakes = ({ registry }: Composer, type: TrackType): boolean =>
  [...registry.takes.values()].some((take) => take.tracks.includes(type));

/** The last in this song that can have such a track; one that has it already comes first. */
function holderOf(world: Composer, type: TrackType): { object?: ObjectView; track?: string } {
  const holders = world
    .allObjects()
    .filter((object) => object.binding && object.type === type.binding.id)
    .map((object) => ({
      object,
      track: object.binding && playingTracks(object.binding).find((one) => one.type === type.id)?.id,
    }));
  return holders.findLast(({ track }) => track) ?? holders.at(-1) ?? {};
}

/** Adds whatever the song lacks for a track of this type, and selects it. A track of takes comes with the first take. */
async function putOnTimeline(app: App, type: TrackType): Promise<void> {
  const { engine, commands, notices, workspace } = app;
  const found = (): ReturnType<typeof holderOf> => holderOf(engine.composer, type);
  if (!found().object && !(await commands.run('object.add', { type: type.binding.id }))) return;
  const { object } = found();
  if (!object) return;
  const binding = object.id;
  const ofTakes = isOfTakes(engine.composer, type);
  if (!found().track && !ofTakes) await commands.run('track.add', { binding, type: type.id });
  if (!found().track && ofTakes && recordableTake(engine.composer, object) && (await commands.run('record.arm', { binding })))
    notices.show('notice', t('{0} is armed. Start recording, and play its inputs in the inspector.', object.name));
  const { track } = found();
  workspace.timelineShown.set(true);
  workspace.inspected.set({ object: binding, track });
  const row = currentRows(app).find((one) => (track ? one.track?.id === track : one.object?.id === binding));
  if (row) workspace.timeline.wantedRow.set({ top: row.top, height: row.height });
}

export function AddTrack({ plugin }: { plugin: string }): ReactNode {
  const app = useApp();
  const world = useShow();
  const types = [...world.registry.tracks.values()].filter(({ id }) => pluginOf(id) === plugin);
  const isThere = (type: TrackType): boolean => {
    const { object, track } = holderOf(world, type);
    return (isOfTakes(world, type) ? object : track) !== undefined;
  };
  const [first] = types;
  if (!first) return null;
  // One click does it the first time, however many types there are.
  const isNew = !types.some(isThere);
  if (isNew || types.length === 1)
    return (
      <button type="button" className={isNew ? 'primary' : undefined} onClick={() => void putOnTimeline(app, first)}>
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
