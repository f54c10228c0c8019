import type { ReactNode } from 'react';
import { AutoKeyButton } from './auto-key/auto-key-button';
import { Channels } from './editor/channels';
import { useSubject, type Workings } from './editor/use-subject';
import './panels.css';

/** The open editor has both buttons itself. */
export function ToolbarButtons(workings: Workings): ReactNode {
  const { CommandButton, t } = workings.kit;
  if (workings.kit.useStore(workings.editor).open) return null;
  return (
    <span className="keyframes-tools">
      <CommandButton command="keyframes.editor">{t('Curves')}</CommandButton>
      <AutoKeyButton {...workings} />
    </span>
  );
}

/** Over the preview monitor, where the gizmo is, so that no key is written unawares. */
export function AutoKeyTag(workings: Workings): ReactNode {
  return (
    workings.kit.useStore(workings.autoKey).on && (
      <span className="keyframes-tag">
        <AutoKeyButton {...workings} />
      </span>
    )
  );
}

/** Folded under an object's form, and open under a keyframe section's. */
export function InspectorFold(workings: Workings): ReactNode {
  const { CommandButton, t, useSelection } = workings.kit;
  const { objects, sections } = useSelection();
  const subject = useSubject(workings);
  const { open } = workings.kit.useStore(workings.editor);
  if (!subject || objects.length > 1 || !(subject.property || subject.section)) return null;
  const ofSection = sections.length === 1 && sections[0] === subject.section?.id;
  return (
    <details className="keyframes-fold" open={ofSection}>
      <summary>{t('Keyframes')}</summary>
      <CommandButton command="keyframes.editor" pressed={open}>
        {t('Curve editor')}
      </CommandButton>
      <Channels {...workings} subject={subject} />
    </details>
  );
}
