/** Monaco is large, so this file is only ever loaded on demand, and takes just the parts that it needs. */
import type { CommandSummary, KeymapProblem } from '@sequoia/sdk/internal';
import { editor, languages, MarkerSeverity, Range } from 'monaco-editor/editor';
import 'monaco-editor/editor/browser/coreCommands';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/wordOperations/register';
import { translate } from '../language/t';
import { completionsAt } from './completions';

const LANGUAGE = 'keymap';

Object.assign(globalThis, { MonacoEnvironment: { getWorker: () => new EditorWorker() } });
languages.register({ id: LANGUAGE });
languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '//' },
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
  autoClosingPairs: ['{}', '[]', '""'].map((pair) => ({
    open: pair.charAt(0),
    close: pair.charAt(1),
    notIn: ['string'],
  })),
});
languages.setMonarchTokensProvider(LANGUAGE, {
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'key'],
      [/"(?:[^"\\]|\\.)*"?/, 'string'],
      [/-?[\d.]+|true|false|null/, 'number'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
});
// Red and green are the tally's.
editor.defineTheme('sequoia', {
  base: 'vs-dark',
  inherit: true,
  rules: Object.entries({ comment: '7d8399', key: '8fa2f5', string: 'e6e8f0', number: 'c9a7f5' }).map(
    ([token, foreground]) => ({ token, foreground }),
  ),
  colors: {
    'editor.background': '#0b0c10',
    'editorError.foreground': '#f0b04a',
    'editorOverviewRuler.errorForeground': '#f0b04a',
    'editorBracketHighlight.unexpectedBracket.foreground': '#f0b04a',
  },
});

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
  const view = editor.create(element, {
    model,
    theme: 'sequoia',
    ariaLabel: 'keymap.json',
    automaticLayout: true,
    // A real text area, which the window's keys know to leave alone.
    editContext: false,
    fontSize: 13,
    lineNumbersMinChars: 3,
    minimap: { enabled: false },
    quickSuggestions: { other: 'on', strings: 'on' },
    scrollBeyondLastLine: false,
    tabSize: 2,
    wordBasedSuggestions: 'off',
    wordWrap: 'on',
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
