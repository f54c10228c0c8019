import type { Composer, ShowObject, Track } from '@sequoia/sdk';
import { unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { summaryOf } from './field-control';
import { FieldRow, plainField, Row } from './field-row';
import { fieldIn, fieldsOf } from './schema-fields';

export function ObjectForm({ world, object }: { world: Composer; object: ShowObject }): ReactNode {
  const { commands } = useApp();
  const type = world.registry.bindings.get(object.type);
  const why = unusable(object, type);
  const update = (change: object): unknown => commands.run('object.update', { object: object.id, ...change });
  return (
    <fieldset className="fields" aria-label={t('Object')}>
      <FieldRow
        field={plainField('text')}
        title={t('Name')}
        value={object.name}
        onChange={(name) => update({ name })}
      />
      {why && <p className="hint warning">{t('{0}. It is kept as it is.', translate(why))}</p>}
      {type &&
        !why &&
        fieldsOf(type.model).map((field) => (
          <FieldRow
            key={field.name}
            field={field}
            value={fieldIn(object.data, field.name)}
            onChange={(value) => update({ data: { [field.name]: value } })}
          />
        ))}
    </fieldset>
  );
}

export function trackTitle({ registry }: Composer, track: Track): string {
  return track.name ?? translate(registry.tracks.get(track.type)?.title ?? track.type);
}

export function TrackForm({ world, track }: { world: Composer; track: Track }): ReactNode {
  const { commands } = useApp();
  const type = world.registry.tracks.get(track.type);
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
      {type &&
        fieldsOf(type.model).map(({ name, title }) => (
          <Row key={name} title={translate(title)}>
            {(id) => <output id={id}>{summaryOf(fieldIn(track.data, name))}</output>}
          </Row>
        ))}
    </fieldset>
  );
}
