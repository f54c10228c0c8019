import type { ShowObject } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { type Choice, unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { AnimatedRow } from './animated-row';
import { FieldRow, plainField } from './field-row';
import { common, commonIn, MIXED, ownedBy, relevantFields, sharedFields } from './schema-fields';
import { tryOut } from './try-out';

/** One or more objects. Each change goes to all of them, as one undo step. */
export function ObjectForm({
  world,
  objects,
}: {
  world: Composer;
  objects: readonly ShowObject[];
}): ReactNode {
  const app = useApp();
  const types = objects.map(({ type }) => world.registry.bindings.get(type));
  const why = objects.map((object, i) => unusable(object, types[i])).find(Boolean);
  const fields = why ? [] : ownedBy(types[0]?.id, sharedFields(types.flatMap((type) => type?.model ?? [])));
  const ids = objects.map(({ id }) => id);
  const only = ids.length === 1 ? ids[0] : undefined;
  const update = (change: object): unknown => app.commands.run('object.update', { object: ids, ...change });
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
      {relevantFields(fields, objects).map((field) => {
        const choices = choicesFor(field.name);
        if (choices === MIXED) return null;
        const row = {
          field,
          choices,
          value: commonIn(objects, field),
          onTry: (value: unknown) => tryOut(app, ids, field.name, value),
          onChange: (value: unknown) => update({ data: { [field.name]: value } }),
        };
        return only ? (
          <AnimatedRow key={field.name} object={only} {...row} />
        ) : (
          <FieldRow key={field.name} {...row} />
        );
      })}
    </fieldset>
  );
}
