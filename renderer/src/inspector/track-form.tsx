import type { Group, Id, Track } from '@sequoia/sdk';
import { type Composer, playingTracks, unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { TRACK_COLORS } from '../timeline/track-colors';
import { FieldRow, plainField, Row } from './field-row';
import { fieldIn, fieldsOf, ownedBy, relevantFields } from './schema-fields';

export function trackTitle({ registry }: Composer, track: Track): string {
  return track.name ?? translate(registry.tracks.get(track.type)?.title ?? track.type);
}

function ColorRow({
  value,
  onChange,
}: {
  value?: string;
  onChange(color: string | null): unknown;
}): ReactNode {
  return (
    <Row title={t('Colour')}>
      {(id) => (
        <div id={id} className="swatches">
          {[{ label: t('No colour'), color: undefined }, ...TRACK_COLORS].map(({ label, color }) => (
            <button
              key={label}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={color === value}
              onClick={() => onChange(color ?? null)}
            >
              <i className="swatch" style={{ background: color }} />
            </button>
          ))}
        </div>
      )}
    </Row>
  );
}

/** `id` is a track's or a group's. */
function SwitchRows({
  id,
  muted,
  solo,
  locked,
}: { id: Id } & Pick<Track, 'muted' | 'solo' | 'locked'>): ReactNode {
  const { commands } = useApp();
  const toggle = (command: string, title: string, on = false): ReactNode => (
    <FieldRow
      field={plainField('boolean')}
      title={title}
      value={on}
      onChange={() => commands.run(command, { track: id, on: !on })}
    />
  );
  return (
    <>
      {toggle('track.mute', t('Mute'), muted)}
      {toggle('track.solo', t('Solo'), solo)}
      {toggle('track.lock', t('Lock'), locked)}
    </>
  );
}

export function TrackForm({ world, track }: { world: Composer; track: Track }): ReactNode {
  const { commands } = useApp();
  const type = world.registry.tracks.get(track.type);
  const update = (change: object): unknown => commands.run('track.update', { track: track.id, ...change });
  return (
    <fieldset className="fields" aria-label={t('Track')}>
      <FieldRow
        field={plainField('text')}
        title={t('Track')}
        value={trackTitle(world, track)}
        onChange={(name) => commands.run('track.rename', { track: track.id, name })}
      />
      <fieldset className="lockable" disabled={track.locked}>
        {(type && !unusable(track, type)
          ? relevantFields(ownedBy(type.id, fieldsOf(type.model)), [track])
          : []
        ).map((field) => (
          <FieldRow
            key={field.name}
            field={field}
            value={fieldIn(track.data, field.name)}
            onChange={(value) => update({ data: { [field.name]: value } })}
          />
        ))}
      </fieldset>
      <ColorRow value={track.color} onChange={(color) => update({ color })} />
      <SwitchRows id={track.id} muted={track.muted} solo={track.solo} locked={track.locked} />
      <FieldRow
        field={{
          ...plainField('boolean'),
          description: 'It runs at normal speed whatever the playback speed',
        }}
        title={t('Unscaled time')}
        value={track.unscaled ?? false}
        onChange={(unscaled) => update({ unscaled })}
      />
    </fieldset>
  );
}

export function GroupForm({ world, group }: { world: Composer; group: Group }): ReactNode {
  const { commands } = useApp();
  const members = world.song.bindings.filter((binding) => binding.group === group.id);
  const tracks = members.flatMap(playingTracks);
  const update = (change: object): unknown => commands.run('group.update', { group: group.id, ...change });
  return (
    <fieldset className="fields" aria-label={t('Track group')}>
      <FieldRow
        field={plainField('text')}
        title={t('Name')}
        value={group.name}
        onChange={(name) => update({ name })}
      />
      <ColorRow value={group.color} onChange={(color) => update({ color })} />
      <SwitchRows {...group} locked={tracks.length > 0 && tracks.every(({ locked }) => locked)} />
      <p className="hint names">{t('Drag a row’s name onto the group to move it in.')}</p>
      <p className="hint names">
        <CommandButton command="group.remove" args={{ group: group.id }}>
          {t('Ungroup')}
        </CommandButton>
      </p>
    </fieldset>
  );
}
