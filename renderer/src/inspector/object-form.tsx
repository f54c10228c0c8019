import type { ShowObject } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { type Choice, unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { FieldRow, plainField } from './field-row';
import { common, commonIn, MIXED, sharedFields } from './schema-fields';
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
  const fields = why ? [] : sharedFields(types.flatMap((type) => type?.model ?? []));
  const update = (change: object): unknown =>
    app.commands.run('object.update', { object: objects.map(({ id }) => id), ...change });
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
              value={commonIn(objects, field)}
              onTry={(value) =>
                tryOut(
                  app,
                  objects.map(({ id }) => id),
                  field.name,
                  value,
                )
              }
              choices={choices}
              onChange={(value) => update({ data: { [field.name]: value } })}
            />
          )
        );
      })}
    </fieldset>
  );
}
