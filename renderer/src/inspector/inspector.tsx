import { type Composer, frameAt, frames, type Id, seconds, sectionIndex, toSeconds } from '@sequoia/sdk';
import { cutTrack, findRig, shotNumbers, timecodeAt, unusable } from '@sequoia/sdk/internal';
import { type ReactNode, useId } from 'react';
import { useApp, useShow, useWorld } from '../app';
import { TextField } from '../controls/text-field';
import { useCell } from '../replica/signal';
import { type Located, locate } from '../timeline/selection';
import { FieldControl, Select } from './field-control';
import './inspector.css';
import { fieldsOf } from './schema-fields';

const DISSOLVE_SECONDS = [0.25, 0.5, 1, 2];

function Row({ title, children }: { title: string; children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{title}</label>
      {children(id)}
    </>
  );
}

function SectionForm({
  world,
  located: { section, object, track, take },
}: {
  world: Composer;
  located: Located;
}): ReactNode {
  const { commands } = useApp();
  const { song } = world;
  const type = world.registry.sections.get(section.type);
  const why = unusable(section, type);
  if (!type || why) return <p className="warning">{why}. It is kept as it is.</p>;
  const rig = findRig(world);
  const isCut = track.type === rig?.switcher.track.id;
  const update = (change: object): void =>
    void commands.run('section.update', { sections: [section.id], ...change });
  const length = section.end - section.start;
  const dissolve = frameAt(section.dissolve ?? 0, song.rate);
  const dissolves = [
    ...new Set([0, dissolve, ...DISSOLVE_SECONDS.map((one) => frameAt(seconds(one), song.rate))]),
  ]
    .filter((count) => count === dissolve || frames(count, song.rate) <= length)
    .sort((a, b) => a - b)
    .map((count) => ({
      value: `${count}f`,
      label: count ? `Dissolve ${toSeconds(frames(count, song.rate)).toFixed(1)} s` : 'Cut',
    }));
  const fields = fieldsOf(type.model).map((field) => (
    <Row key={field.name} title={field.title}>
      {(id) => (
        <FieldControl
          id={id}
          field={field}
          value={(section.data as Record<string, unknown>)[field.name]}
          choices={type.choices?.(field.name, object, world)}
          onChange={(value) => update({ data: { [field.name]: value } })}
        />
      )}
    </Row>
  ));
  return (
    <>
      <h2>
        Inspector · {type.title} {isCut && shotNumbers(track).get(section.id)}
      </h2>
      <div className="scrolls">
        <fieldset disabled={take?.recording !== undefined}>
          {fields.slice(0, 1)}
          <Row title="In">{(id) => <output id={id}>{timecodeAt(song, section.start)}</output>}</Row>
          <Row title="Length">
            {(id) => (
              <output id={id}>
                {take?.recording && section.end === song.length
                  ? 'Recording…'
                  : `${toSeconds(length).toFixed(2)} s`}
              </output>
            )}
          </Row>
          {isCut && (
            <Row title="Transition">
              {(id) => (
                <Select
                  id={id}
                  value={`${dissolve}f`}
                  choices={dissolves}
                  onChange={(value) => update({ dissolve: value })}
                />
              )}
            </Row>
          )}
          {fields.slice(1)}
          <Row title="Notes">
            {(id) => (
              <TextField id={id} value={section.notes ?? ''} onCommit={(notes) => update({ notes })} />
            )}
          </Row>
        </fieldset>
      </div>
    </>
  );
}

function shotAtPlayhead(world: Composer): Id | undefined {
  const rig = findRig(world);
  const track = rig && cutTrack(rig, rig.object.take);
  return track && sectionIndex(track).at(world.time)?.id;
}

/** The selected section, or else the shot at the playhead, as a form made from its type's model. */
export function Inspector(): ReactNode {
  const world = useShow();
  const [selected] = useCell(useApp().workspace.selection);
  const current = useWorld((now) => (selected ? undefined : shotAtPlayhead(now)));
  const located = locate(world, selected ?? current);
  return (
    <aside className="panel inspector" aria-label="Inspector">
      {located ? (
        <SectionForm world={world} located={located} />
      ) : (
        <>
          <h2>Inspector</h2>
          <p className="hint">Click a section on the timeline to see it here.</p>
        </>
      )}
    </aside>
  );
}
