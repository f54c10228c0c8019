/** Monaco is large, so this file is only ever loaded on demand. */
import type { CommandSummary, KeymapProblem } from '@sequoia/sdk/internal';
import { editor, languages, MarkerSeverity, Range } from 'monaco-editor/editor';
import { translate } from '../language/t';
import { createEditor, registerJsonAs } from '../studio/monaco/set-up';
import { completionsAt } from './completions';

const LANGUAGE = 'keymap';

registerJsonAs({ id: LANGUAGE });

export interface KeymapText {
  /** Can be undone, and does nothing if the text is the same. */
  set(text: string): void;
  mark(problems: readonly KeymapProblem[]): void;
  goTo(offset: number): void;
  dispose(): void;
}

export function editKeymap(
  element: HTMLElement,
  text: string,
  commands: readonly CommandSummary[],
  onChange: (text: string) => void,
): KeymapText {
  const model = editor.createModel(text, LANGUAGE);
  const between = (from: number, to: number): Range =>
    Range.fromPositions(model.getPositionAt(from), model.getPositionAt(to));
  const view = createEditor(element, {
    model,
    ariaLabel: 'keymap.json',
    contextmenu: false,
    quickSuggestions: { other: 'on', strings: 'on' },
  });
  const completion = languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ['"'],
    provideCompletionItems(_model, position) {
      const { from, to, choices } = completionsAt(model.getValue(), model.getOffsetAt(position), commands);
      return {
        suggestions: choices.map(({ text: label, detail }) => ({
          label: { label, description: detail },
          kind: languages.CompletionItemKind.Value,
          insertText: JSON.stringify(label),
          filterText: JSON.stringify(label),
          range: between(from, to),
        })),
      };
    },
  });
  model.onDidChangeContent(() => onChange(model.getValue()));
  view.focus();
  return {
    set(next) {
      if (next !== model.getValue())
        model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: next }], () => null);
    },
    mark: (problems) =>
      editor.setModelMarkers(
        model,
        LANGUAGE,
        problems.map(({ offset, length, message }) => ({
          ...between(offset, offset + Math.max(1, length)),
          message: translate(message),
          severity: MarkerSeverity.Error,
        })),
      ),
    goTo(offset) {
      view.setPosition(model.getPositionAt(offset));
      view.revealPositionInCenter(model.getPositionAt(offset));
      view.focus();
    },
    dispose() {
      for (const part of [completion, view, model]) part.dispose();
    },
  };
}
