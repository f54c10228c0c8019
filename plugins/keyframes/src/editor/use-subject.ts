import type { WindowKit } from '@sequoia/sdk/view';
import { useRef } from 'react';
import type { AutoKey } from '../auto-key/move-command';
import type { KeyframeTrack } from '../sections';
import { type Editor, type Subject, subjectOf } from './subject';

/** What every part of the plugin's panels works with. */
export interface Workings {
  kit: WindowKit;
  type: KeyframeTrack;
  editor: Editor;
  autoKey: AutoKey;
}

/** Renders again when the subject is another, which it tells by identity: its keys are too many to compare. */
export function useSubject({ kit, type, editor }: Workings): Subject | undefined {
  const selection = kit.useSelection();
  const { property } = kit.useStore(editor);
  const latest = useRef<{ subject?: Subject; parts: unknown[]; version: number }>({ parts: [], version: 0 });
  kit.useWorld((world) => {
    const subject = subjectOf(type, world, selection, property);
    const parts = [subject?.song, subject?.object, subject?.object.name, subject?.section, subject?.property];
    const { current } = latest;
    if (parts.some((part, i) => part !== current.parts[i]))
      latest.current = { subject, parts, version: current.version + 1 };
    return latest.current.version;
  });
  return latest.current.subject;
}
