import type { Section } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { type Choice, findRig, timecodeAt, unusable } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import type { Located } from '../timeline/selection';
import { FieldRow, plainField, Row } from './field-row';
import { common, commonIn, MIXED, ownedBy, relevantFields, sharedFields, withObject } from './schema-fields';
import { destination, inSeconds, lengthText, setLength, setOffset } from './timing';
import { tryOut } from './try-out';

interface Props {
  world: Composer;
  /** At least one. */
  located: readonly Located[];
}

const TEXT = plainField('text');

function TimingRows({ world, located }: Props): ReactNode {
  const app = useApp();
  const { song, registry } = world;
  const all = located.map(({ section }) => section);
  const run = (command: string, args: object = {}): unknown =>
    app.commands.run(command, { sections: all.map(({ id }) => id), ...args });
  const shared = (read: (section: Section) => number | undefined): string | typeof MIXED =>
    common(all.map((section) => lengthText(read(section) ?? 0))) ?? MIXED;
  const fade = (key: 'dissolve' | 'easeIn' | 'easeOut', title: string): ReactNode => (
    <FieldRow
      field={TEXT}
      title={title}
      value={shared((section) => section[key])}
      onChange={(text) => run('section.update', { [key]: inSeconds(String(text || 0)) })}
    />
  );
  const gapless = located.map(({ track }) => registry.tracks.get(track.type)?.gapless === true);
  // A cut dissolves instead, and a one-shot has neither a weight nor a time of its own.
  const eases =
    !gapless.includes(true) && !located.some(({ track }) => registry.tracks.get(track.type)?.oneShot);
  const cuts = located.every(({ track }) => track.type === findRig(world)?.switcher.track.id);
  const dissolves = all.some(({ dissolve }) => dissolve);
  const length = shared(({ start, end }) => end - start);
  const offset = common(all.map((section) => section.offset ?? 0));
  const growing = located.some(({ take, section }) => take?.recording && section.end === song.length);
  // Cuts share their edges, so several can't each be given a length.
  const fixedLength = length === MIXED || (all.length > 1 && gapless.includes(true));
  return (
    <>
      <FieldRow
        field={TEXT}
        title={t('In')}
        value={timecodeAt(song, Math.min(...all.map(({ start }) => start)))}
        onChange={(text) =>
          run(all.length === 1 && gapless[0] ? 'edit.roll' : 'edit.move', destination(String(text)))
        }
      />
      {growing || fixedLength ? (
        <Row title={t('Length')}>
          {(id) => (
            <output id={id}>{growing ? t('Recording…') : length === MIXED ? t('Mixed') : length}</output>
          )}
        </Row>
      ) : (
        <FieldRow
          field={TEXT}
          title={t('Length')}
          value={length}
          onChange={(text) => setLength(app, all, String(text))}
        />
      )}
      {(cuts || dissolves) && (
        <FieldRow
          field={TEXT}
          title={t('Transition')}
          value={common(all.map(({ dissolve }) => (dissolve ? 'dissolve' : 'cut')))}
          choices={[
            { value: 'cut', label: t('Cut') },
            { value: 'dissolve', label: t('Dissolve') },
          ]}
          onChange={(kind) =>
            kind === 'cut' ? run('section.update', { dissolve: '0s' }) : run('edit.dissolve')
          }
        />
      )}
      {dissolves && fade('dissolve', t('Dissolve'))}
      {eases && fade('easeIn', t('Ease in'))}
      {eases && fade('easeOut', t('Ease out'))}
      {eases && typeof offset === 'number' && (
        <FieldRow
          field={{ ...TEXT, description: 'How far into its content the section starts' }}
          title={t('Offset')}
          value={lengthText(offset)}
          onChange={(text) => setOffset(app, all, String(text))}
        />
      )}
    </>
  );
}

/** What the types offer for a field; `MIXED` if that depends on which of the sections is asked about. */
function choicesFor({ world, located }: Props, field: string): Choice[] | undefined | typeof MIXED {
  return common(
    located.map(({ section, object }) =>
      world.registry.sections.get(section.type)?.choices?.(field, object, world, section),
    ),
  );
}

/** One or more sections. Each change goes to all of them, as one undo step. */
export function SectionForm(props: Props): ReactNode {
  const app = useApp();
  const { world, located } = props;
  const all = located.map(({ section }) => section);
  const types = all.map(({ type }) => world.registry.sections.get(type));
  const why = all.map((section, i) => unusable(section, types[i])).find(Boolean);
  if (why) return <p className="hint warning">{t('{0}. It is kept as it is.', translate(why))}</p>;
  const update = (change: object): unknown =>
    app.commands.run('section.update', { sections: all.map(({ id }) => id), ...change });
  const fields = ownedBy(types[0]?.id, sharedFields(types.flatMap((type) => type?.model ?? [])));
  const items = located.map(({ section, object }) => withObject(section, object));
  const rows = relevantFields(fields, items).flatMap((field) => {
    const choices = choicesFor(props, field.name);
    return choices === MIXED ? (
      []
    ) : (
      <FieldRow
        key={field.name}
        field={field}
        value={commonIn(all, field)}
        onTry={(value) =>
          tryOut(
            app,
            all.map(({ id }) => id),
            field.name,
            value,
          )
        }
        choices={choices}
        onChange={(value) => update({ data: { [field.name]: value } })}
      />
    );
  });
  const cuts = located.some(({ track }) => world.registry.tracks.get(track.type)?.gapless);
  // Timing can be dragged on the timeline, so it yields to what can be set only here. A cut is mostly its timing.
  const above = cuts ? 1 : rows.length;
  const locked = located.some(({ track }) => track.locked);
  return (
    <>
      {locked && <p className="hint">{t('The track is locked.')}</p>}
      <fieldset className="fields" disabled={locked || located.some(({ take }) => take?.recording)}>
        {rows.slice(0, above)}
        <TimingRows {...props} />
        {rows.slice(above)}
        <FieldRow
          field={TEXT}
          title={t('Notes')}
          value={common(all.map(({ notes = '' }) => notes))}
          onChange={(notes) => update({ notes })}
        />
      </fieldset>
    </>
  );
}
