/** The one Monaco of the studio and the keymap editor. A feature that is loaded after the first editor is made can't start, so all come at once. */
import { editor, languages } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string) =>
      label === 'typescript' ? new TypeScriptWorker() : new EditorWorker(),
  },
});

const WARNING = '#f0b04a';
const TOKENS = {
  '': 'e6e8f0',
  comment: '7d8399',
  key: '8fa2f5',
  keyword: '8fa2f5',
  type: '7fd0e8',
  string: 'e3cfa0',
  regexp: 'e3cfa0',
  number: 'c9a7f5',
  'number.hex': 'c9a7f5',
  'attribute.value.number.css': 'c9a7f5',
  'attribute.value.unit.css': 'c9a7f5',
  delimiter: 'aab0c4',
  invalid: WARNING.slice(1),
};

// Red and green are the tally's.
editor.defineTheme('sequoia', {
  base: 'vs-dark',
  inherit: true,
  rules: Object.entries(TOKENS).map(([token, foreground]) => ({ token, foreground })),
  colors: {
    'editor.background': '#0b0c10',
    'editor.lineHighlightBackground': '#14161d',
    'editor.selectionBackground': '#394060',
    'editorLineNumber.foreground': '#686e84',
    'editorWidget.background': '#171920',
    'editorWidget.border': '#363b4c',
    'editorError.foreground': WARNING,
    'editorOverviewRuler.errorForeground': WARNING,
    'editorBracketHighlight.unexpectedBracket.foreground': WARNING,
    'editorBracketMatch.background': '#39406080',
    'list.activeSelectionBackground': '#394060',
    'menu.background': '#171920',
    focusBorder: '#8fa2f5',
  },
});

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  theme: 'sequoia',
  automaticLayout: true,
  // A real text area, which the window's keys know to leave alone.
  editContext: false,
  fontSize: 13,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  tabSize: 2,
  // Chinese punctuation is no trick.
  unicodeHighlight: { ambiguousCharacters: false },
  wordBasedSuggestions: 'off',
  wordWrap: 'on',
};

export function createEditor(
  element: HTMLElement,
  options: editor.IStandaloneEditorConstructionOptions,
): editor.IStandaloneCodeEditor {
  // The context menu goes beside the editor, and has the theme's colours only under this class.
  element.classList.add('monaco-component');
  return editor.create(element, { ...OPTIONS, ...options });
}

/** JSON with comments, coloured without the weight of Monaco's own JSON service. */
export function registerJsonAs(language: languages.ILanguageExtensionPoint): void {
  languages.register(language);
  languages.setLanguageConfiguration(language.id, {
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
  languages.setMonarchTokensProvider(language.id, {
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
}
