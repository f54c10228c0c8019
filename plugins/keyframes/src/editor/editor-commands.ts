import { frames, Refusal } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import { playheadOf } from '../arguments';
import { isOfKind, type Key } from '../model';
import { type KeyframeTrack, originOf } from '../sections';
import {
  boxOf,
  type CurveSubject,
  changeFocus,
  curveArgs,
  type Editor,
  focusOn,
  hasCurve,
  pickedKeys,
  pickKeys,
  type Subject,
  subjectOf,
} from './subject';
import { zoomedInTime } from './view-box';

/** The key context that holds while the user is working in the editor. */
export const CURVES = 'curves';

type Keys = NonNullable<ViewCommand['keys']>;

export function registerEditorCommands(builder: ViewBuilder, type: KeyframeTrack, editor: Editor): void {
  const subjectIn = ({ world, selection }: ViewContext, property?: string): Subject | undefined =>
    subjectOf(type, world, selection, property ?? editor.state.property);

  const onCurve = (
    name: string,
    command: { title: string; keys: Keys; run(subject: CurveSubject, context: ViewContext): unknown },
  ): void =>
    builder.registerCommand(`keyframes.${name}`, {
      title: command.title,
      keys: command.keys.map((key) => ({ ...key, when: CURVES })),
      run(_, context) {
        const subject = subjectIn(context);
        if (!editor.state.open || !hasCurve(subject)) throw new Refusal('The curve editor shows no keys');
        return command.run(subject, context);
      },
    });

  const somePicked = (subject: CurveSubject): Key[] => {
    const keys = pickedKeys(editor, subject);
    if (keys.length === 0) throw new Refusal('Select some keys first');
    return keys;
  };
  const pickedTimes = (subject: CurveSubject): number[] =>
    somePicked(subject).map(({ at }) => at + originOf(subject.section));

  /** Selects the keys at some times of the song, and fits the plot if they are out of sight. */
  const showKeys = (subject: Subject | undefined, times: readonly number[]): void => {
    if (!hasCurve(subject)) return;
    const own = times.map((time) => time - originOf(subject.section));
    const { start, end } = boxOf(editor, subject);
    if (own.some((at) => at < start || at > end)) changeFocus(editor, subject, { box: undefined });
    pickKeys(editor, subject, own);
  };

  builder.registerCommand('keyframes.editor', {
    title: 'Show or hide the curve editor',
    keys: [{ key: 'Shift+C', when: 'editing' }],
    run: () => editor.update({ open: !editor.state.open }),
  });

  builder.registerCommand('keyframes.key', {
    title: 'Key a value at the playhead',
    keys: [{ key: ';', when: 'editing' }],
    async run({ property }: { property?: string }, context) {
      const { world, run } = context;
      const subject = subjectIn(context, property);
      if (!subject?.property || (property === undefined && !editor.state.open))
        return run('keyframes.add', subject?.property ? { object: subject.object.id } : {});
      const { object, section } = subject;
      const at = playheadOf(world);
      const inside =
        section && section.start <= at && at < section.end && context.selection.sections.includes(section.id);
      const args = {
        object: object.id,
        property: subject.property.id,
        at,
        ...(inside && { section: section.id }),
      };
      if (!(await run('keyframes.add', args))) return;
      editor.update({ property: args.property });
      showKeys(subjectIn(context), [at]);
    },
  });

  onCurve('deleteSelected', {
    title: 'Delete the selected keys',
    keys: [{ key: 'Delete' }, { key: 'Backspace' }],
    run: (subject, { run }) => run('keyframes.remove', { ...curveArgs(subject), keys: pickedTimes(subject) }),
  });

  let copied: Key[] = [];
  onCurve('copy', {
    title: 'Copy the selected keys',
    keys: [{ key: 'Ctrl+C' }],
    run(subject, { notify, t }) {
      copied = somePicked(subject);
      notify(t('Keys copied: {0}', copied.length));
    },
  });

  onCurve('cut', {
    title: 'Cut the selected keys',
    keys: [{ key: 'Ctrl+X' }],
    run(subject, { run }) {
      copied = somePicked(subject);
      return run('keyframes.deleteSelected');
    },
  });

  builder.registerCommand('keyframes.paste', {
    title: 'Paste keys at the playhead',
    keys: [{ key: 'Ctrl+V', when: CURVES }],
    async run(_, context) {
      const { object, property } = subjectIn(context) ?? {};
      const [first] = copied;
      if (!first) throw new Refusal('Copy some keys first');
      if (!editor.state.open || !object || !property) throw new Refusal('The curve editor shows no value');
      if (!isOfKind(first.value, property.kind, property.components.length))
        throw new Refusal('The copied keys are for another kind of value');
      const by = playheadOf(context.world) - first.at;
      // The nulls keep a key that is replaced from leaving its handles behind.
      const keys = copied.map((key) => ({ in: null, out: null, ...key, at: key.at + by }));
      if (!(await context.run('keyframes.write', { object: object.id, keys: { [property.id]: keys } })))
        return;
      editor.update({ property: property.id });
      showKeys(
        subjectIn(context),
        keys.map(({ at }) => at),
      );
    },
  });

  onCurve('selectAll', {
    title: 'Select all keys',
    keys: [{ key: 'Ctrl+A' }],
    run: (subject) =>
      pickKeys(
        editor,
        subject,
        subject.curve.keys.map(({ at }) => at),
      ),
  });

  for (const [name, direction, { title, key }] of [
    ['nudgeEarlier', -1, { title: 'Move the selected keys a frame earlier', key: ',' }],
    ['nudgeLater', 1, { title: 'Move the selected keys a frame later', key: '.' }],
  ] as const) {
    onCurve(name, {
      title,
      keys: [{ key }],
      async run(subject, { run }) {
        const by = frames(direction, subject.song.rate);
        const keys = pickedTimes(subject).map((time) => ({ key: time, at: time + by }));
        const picked = focusOn(editor, subject).picked.map((point) => ({ ...point, at: point.at + by }));
        if (await run('keyframes.change', { ...curveArgs(subject), keys }))
          changeFocus(editor, subject, { picked });
      },
    });
  }

  for (const [name, direction, { title, key }] of [
    ['previous', -1, { title: 'Go to the previous key', key: 'ArrowUp' }],
    ['next', 1, { title: 'Go to the next key', key: 'ArrowDown' }],
  ] as const) {
    onCurve(name, {
      title,
      keys: [{ key, repeats: true }],
      run(subject, { world, run }) {
        const frame = frames(1, world.song.rate);
        const frameOf = (at: number): number => Math.round((at + originOf(subject.section)) / frame);
        const beyond = subject.curve.keys.filter(({ at }) => {
          const time = frameOf(at) * frame;
          return (time - playheadOf(world)) * direction > 0 && time >= 0 && time < world.song.length;
        });
        const nearest = beyond.at(direction > 0 ? 0 : -1);
        if (!nearest) return undefined;
        pickKeys(editor, subject, [nearest.at]);
        return run('transport.seek', { to: `${frameOf(nearest.at)}f` });
      },
    });
  }

  const zoom =
    (by: number) =>
    (subject: CurveSubject, { world }: ViewContext): void => {
      const box = boxOf(editor, subject);
      const playhead = world.time - originOf(subject.section);
      const about = box.start <= playhead && playhead <= box.end ? playhead : undefined;
      changeFocus(editor, subject, { box: zoomedInTime(box, by, about) });
    };
  onCurve('zoomIn', {
    title: 'Zoom in on the curve',
    keys: ['+', '='].map((key) => ({ key, repeats: true })),
    run: zoom(1 / 1.6),
  });
  onCurve('zoomOut', { title: 'Zoom out of the curve', keys: [{ key: '-', repeats: true }], run: zoom(1.6) });
  onCurve('fit', {
    title: 'Show the whole curve',
    keys: [{ key: 'F' }],
    run: (subject) => changeFocus(editor, subject, { box: undefined }),
  });
}
