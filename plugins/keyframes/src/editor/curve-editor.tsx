import { type ReactNode, useEffect, useState } from 'react';
import { AutoKeyButton } from '../auto-key/auto-key-button';
import { Channels } from './channels';
import './curve-editor.css';
import { CURVES } from './editor-commands';
import { KeyFields } from './key-fields';
import { Plot } from './plot';
import { type CurveSubject, changeFocus, curveArgs, hasCurve, type Subject } from './subject';
import { useSubject, type Workings } from './use-subject';

const AFTER = [
  { value: 'hold', label: 'Hold' },
  { value: 'loop', label: 'Loop' },
  { value: 'bounce', label: 'Back and forth' },
  { value: 'continue', label: 'Carry on' },
] as const;

function OwnKeys({ kit }: Pick<Workings, 'kit'>): ReactNode {
  kit.useKeyContext(CURVES);
  return null;
}

/** Whether the last click or move of the focus was into an element. It is at first, as the user has just opened it. */
function useWorkedIn(element: HTMLElement | null): boolean {
  const [inside, setInside] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ target }: Event): void =>
      setInside(target instanceof Node && !!element?.contains(target));
    for (const name of ['pointerdown', 'focusin'])
      addEventListener(name, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [element]);
  return inside;
}

function CurveTools({ kit, editor, subject }: Workings & { subject: CurveSubject }): ReactNode {
  const { CommandButton, t } = kit;
  return (
    <>
      <label>
        {t('After the last key')}
        <select
          value={subject.curve.after}
          onChange={({ target }) => {
            changeFocus(editor, subject, { box: undefined });
            kit.run('keyframes.change', { ...curveArgs(subject), after: target.value });
          }}
        >
          {AFTER.map(({ value, label }) => (
            <option key={value} value={value}>
              {t(label)}
            </option>
          ))}
        </select>
      </label>
      <span className="keyframes-zoom">
        <CommandButton command="keyframes.zoomOut" title={t('Zoom out of the curve')}>
          −
        </CommandButton>
        <CommandButton command="keyframes.zoomIn" title={t('Zoom in on the curve')}>
          +
        </CommandButton>
      </span>
      <CommandButton command="keyframes.fit">{t('Fit')}</CommandButton>
    </>
  );
}

function Empty({
  kit: { t, CommandButton },
  subject,
}: Pick<Workings, 'kit'> & { subject: Subject | undefined }): ReactNode {
  return (
    <div className="keyframes-empty hint">
      {!subject && <p>{t('Select a light, a prop, a performer or a keyframe section on the timeline.')}</p>}
      {subject && !subject.property && <p>{t('{0} has no value that can have keys', subject.object.name)}</p>}
      {subject?.property && (
        <>
          <p>{t('{0} has no keys here yet.', t(subject.property.title))}</p>
          <CommandButton command="keyframes.key">{t('Key it at the playhead')}</CommandButton>
        </>
      )}
    </div>
  );
}

function OpenEditor(workings: Workings): ReactNode {
  const { CommandButton, t } = workings.kit;
  const subject = useSubject(workings);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const active = useWorkedIn(element);
  return (
    <section
      ref={setElement}
      className="keyframes-editor"
      data-active={active}
      aria-label={t('Curve editor')}
    >
      {active && <OwnKeys kit={workings.kit} />}
      <header>
        <h2>
          {[subject?.object.name ?? t('Curves'), subject?.section?.data.name].filter(Boolean).join(' · ')}
        </h2>
        {hasCurve(subject) && <CommandButton command="keyframes.key">{t('Add key')}</CommandButton>}
        <AutoKeyButton {...workings} />
        {hasCurve(subject) && <CurveTools {...workings} subject={subject} />}
        <CommandButton command="keyframes.editor">{t('Close')}</CommandButton>
      </header>
      <div className="scrolls">{subject && <Channels {...workings} subject={subject} detailed />}</div>
      {hasCurve(subject) ? (
        <>
          <Plot {...workings} subject={subject} />
          <KeyFields {...workings} subject={subject} />
        </>
      ) : (
        <Empty kit={workings.kit} subject={subject} />
      )}
    </section>
  );
}

export function CurveEditor(workings: Workings): ReactNode {
  return workings.kit.useStore(workings.editor).open && <OpenEditor {...workings} />;
}
