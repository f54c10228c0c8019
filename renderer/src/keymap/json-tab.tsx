import { type KeymapProblem, type KeymapState, messageOf } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { keyLabel } from '../keys/key-names';
import { namesOfEvent } from '../keys/key-press';
import { t, translate } from '../language/t';
import { Cell, useCell } from '../replica/signal';
import { askKeymap } from './keymap-link';
import type { KeymapText } from './monaco';

/** Text that isn't saved yet, and the text that it began as. It outlives the sheet, which Esc closes. */
const draft = new Cell<{ text: string; base: string } | null>(null);

const sameText = (a: string, b: string): boolean => a.replaceAll('\r', '') === b.replaceAll('\r', '');

export function JsonTab({ keymap }: { keymap: KeymapState }): ReactNode {
  const { commands, notices, replica } = useApp();
  const element = useRef<HTMLDivElement>(null);
  const saveButton = useRef<HTMLButtonElement>(null);
  const [editor, setEditor] = useState<KeymapText>();
  const [problems, setProblems] = useState<KeymapProblem[]>([]);
  const unsaved = useCell(draft);
  const text = unsaved?.text ?? keymap.text;
  const overtaken = unsaved !== null && unsaved.base !== keymap.text;

  useEffect(() => {
    const saved = (): string => replica.keymap.value.text;
    const onChange = (next: string): void =>
      draft.set(sameText(next, saved()) ? null : { text: next, base: draft.value?.base ?? saved() });
    const opening = import('./monaco').then(({ editKeymap }) => {
      const made =
        element.current &&
        editKeymap(element.current, draft.value?.text ?? saved(), commands.defaults(), onChange);
      if (made) setEditor(made);
      return made;
    });
    opening.catch((error: unknown) => notices.show('error', messageOf(error)));
    return () => void opening.then((made) => made?.dispose()).catch(() => {});
  }, [commands, notices, replica]);

  useEffect(() => {
    if (draft.value && sameText(draft.value.text, keymap.text)) draft.set(null);
    if (!draft.value) editor?.set(keymap.text);
    let current = true;
    askKeymap({ action: 'check', text }).then(
      (answer) => {
        if (!current) return;
        setProblems(answer.problems);
        editor?.mark(answer.problems);
      },
      // A banner says that the host is away.
      () => {},
    );
    return () => {
      current = false;
    };
  }, [editor, text, keymap.text]);

  const save = (base: string): void =>
    void askKeymap({ action: 'saveText', base, text: draft.value?.text ?? text }).catch((error: Error) =>
      notices.show('refusal', error.message),
    );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the editor inside
    <div
      className="keymap-json"
      onKeyDown={(event) => {
        const [name] = namesOfEvent(event.nativeEvent, commands.mac);
        const leaving = name === 'Escape' && element.current?.contains(event.target as Node);
        if (name !== 'Ctrl+S' && !leaving) return;
        event.preventDefault();
        event.stopPropagation();
        // Tab indents, so this is the way out.
        if (leaving) saveButton.current?.focus();
        else if (draft.value) save(draft.value.base);
      }}
    >
      <p className="hint">{editor ? keymap.path : t('Loading the editor…')}</p>
      <div ref={element} className="keymap-text" />
      {problems.slice(0, 3).map(({ line, offset, message }) => (
        <button
          type="button"
          key={offset + message}
          className="row warning"
          onClick={() => editor?.goTo(offset)}
        >
          <span>{t('Line {0}: {1}', line, translate(message))}</span>
        </button>
      ))}
      <div className="keymap-tools">
        <button
          type="button"
          ref={saveButton}
          className="primary"
          onClick={() => unsaved && save(keymap.text)}
        >
          {overtaken ? t('Save over the changed file') : t('Save')}
          {!overtaken && <kbd>{keyLabel('Ctrl+S', commands.mac)}</kbd>}
        </button>
        <button type="button" disabled={!unsaved} onClick={() => draft.set(null)}>
          {t('Discard changes')}
        </button>
        <span className="warning">{unsaved && t('Not saved yet')}</span>
        <small className="hint">{t('Ctrl+Space completes. Esc leaves the text.')}</small>
      </div>
    </div>
  );
}
