import type { ShowObject, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { type Choice, unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { FieldRow, plainField } from './field-row';
import { common, fieldIn, fieldsOf, MIXED, sharedFields } from './schema-fields';

/** One or more objects. Each change goes to all of them, as one undo step. */
export function ObjectForm({
  world,
  objects,
}: {
  world: Composer;
  objects: readonly ShowObject[];
}): ReactNode {
  const { commands } = useApp();
  const types = objects.map(({ type }) => world.registry.bindings.get(type));
  const why = objects.map((object, i) => unusable(object, types[i])).find(Boolean);
  const fields = why ? [] : sharedFields(types.flatMap((type) => type?.model ?? []));
  const update = (change: object): unknown =>
    commands.run('object.update', { object: objects.map(({ id }) => id), ...change });
  const choicesFor = (field: string): Choice[] | undefined | typeof MIXED =>
    common(
      objects.map(({ id }, i) => {
        const view = world.object(id);
        return view && types[i]?.choices?.(field, view, world);
      }),
    );
  const names = objects.map(({ name }) => name);
  return (
    <fieldset className="fields" aria-label={t('Object')}>
      {objects.length > 1 ? (
        <p className="hint names">{names.join(' · ')}</p>
      ) : (
        <FieldRow
          field={plainField('text')}
          title={t('Name')}
          value={names[0]}
          onChange={(name) => update({ name })}
        />
      )}
      {why && objects.length > 1 && (
        <p className="hint warning">{t('{0}. It is kept as it is.', translate(why))}</p>
      )}
      {!why && objects.length > 1 && fields.length === 0 && (
        <p className="hint">{t('These objects have no settings in common.')}</p>
      )}
      {fields.map((field) => {
        const choices = choicesFor(field.name);
        return (
          choices !== MIXED && (
            <FieldRow
              key={field.name}
              field={field}
              value={common(objects.map(({ data }) => fieldIn(data, field.name)))}
              choices={choices}
              onChange={(value) => update({ data: { [field.name]: value } })}
            />
          )
        );
      })}
    </fieldset>
  );
}

export function trackTitle({ registry }: Composer, track: Track): string {
  return track.name ?? translate(registry.tracks.get(track.type)?.title ?? track.type);
}

export function TrackForm({ world, track }: { world: Composer; track: Track }): ReactNode {
  const { commands } = useApp();
  const type = world.registry.tracks.get(track.type);
  const why = unusable(track, type);
  const toggle = (command: string, title: string, on = false): ReactNode => (
    <FieldRow
      field={plainField('boolean')}
      title={title}
      value={on}
      onChange={() => commands.run(command, { track: track.id, on: !on })}
    />
  );
  return (
    <fieldset className="fields" aria-label={t('Track')}>
      <FieldRow
        field={plainField('text')}
        title={t('Track')}
        value={trackTitle(world, track)}
        onChange={(name) => commands.run('track.rename', { track: track.id, name })}
      />
      {toggle('track.mute', t('Mute'), track.muted)}
      {toggle('track.solo', t('Solo'), track.solo)}
      {toggle('track.lock', t('Lock'), track.locked)}
      <fieldset className="lockable" disabled={track.locked}>
        {(type && !why ? fieldsOf(type.model) : []).map((field) => (
          <FieldRow
            key={field.name}
            field={field}
            value={fieldIn(track.data, field.name)}
            onChange={(value) =>
              commands.run('track.update', { track: track.id, data: { [field.name]: value } })
            }
          />
        ))}
      </fieldset>
    </fieldset>
  );
}
