import type { Id, ObjectView, World } from '@sequoia/sdk';
import type { Animator, Drag } from '@sequoia/sdk/view';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useApp, useWorld } from '../app';
import { PanelDrag } from '../plugins/panel-drag';
import { FieldRow } from './field-row';
import { titleOf } from './field-text';

/** A field of one object, which a plugin's animator may take over. The props say what it does otherwise. */
export function AnimatedRow({ object, ...own }: { object: Id } & ComponentProps<typeof FieldRow>): ReactNode {
  const app = useApp();
  const { field } = own;
  const drag = useRef<Drag>(undefined);
  const firstAnswer = <Answer,>(
    ask: (animator: Animator, view: ObjectView, world: World) => Answer,
  ): Answer | undefined => {
    const world = app.engine.composer;
    const view = world.object(object);
    return (
      view && [...app.views.animators].map((one) => ask(one, view, world)).find((one) => one !== undefined)
    );
  };
  const shown = useWorld(() => firstAnswer((one, view, world) => one.shown(view, field.name, world)));
  const editFor = (value: unknown): ReturnType<Animator['edit']> =>
    firstAnswer((one, view, world) => one.edit(view, field.name, value, world));
  useEffect(() => () => drag.current?.cancel(), []);
  return (
    <FieldRow
      {...own}
      {...(shown !== undefined && {
        value: shown,
        title: `◆ ${titleOf(field)}`,
        field: { ...field, description: 'It is animated: this is its value at the playhead' },
      })}
      onChange={(value) => {
        const edit = editFor(value);
        return edit ? app.commands.run(edit.command, edit.args) : own.onChange(value);
      }}
      onTry={(value) => {
        const edit = value === undefined ? undefined : editFor(value);
        if (edit) {
          drag.current ??= new PanelDrag(app);
          drag.current.propose(edit.command, edit.args);
          return;
        }
        drag.current?.cancel();
        drag.current = undefined;
        own.onTry?.(value);
      }}
    />
  );
}
