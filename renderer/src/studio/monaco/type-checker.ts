import type { SourceProblem } from '@sequoia/sdk/internal';
import { editor, type IDisposable, MarkerSeverity, Range } from 'monaco-editor/editor';
import 'monaco-editor/languages/definitions/typescript/register';
import {
  type Diagnostic,
  getTypeScriptWorker,
  JsxEmit,
  ModuleKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';

/** Monaco's own list of these stops before TypeScript 5. */
const BUNDLER_RESOLUTION: number = 100;
const MISSING_MODULE = 2307;
const NOT_A_MODULE = 2306;
/** These run under the author's own tools, whose types the studio hasn't got. */
const FOR_TOOLS = /\.(test|spec|config)\.\w+$/;

typescriptDefaults.setCompilerOptions({
  target: ScriptTarget.ESNext,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  module: ModuleKind.ESNext,
  moduleResolution: BUNDLER_RESOLUTION,
  jsx: JsxEmit.ReactJSX,
  strict: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  resolveJsonModule: true,
  types: [],
  skipLibCheck: true,
  noEmit: true,
});
// Monaco checks only the file that changed, and so misses what that breaks in another.
typescriptDefaults.setModeConfiguration({ ...typescriptDefaults.modeConfiguration, diagnostics: false });

/** Makes files known that can be imported, by their paths from `node_modules/`. Those that are known stay as they are. */
export function supplyTypes(files: Readonly<Record<string, string>>): IDisposable[] {
  const known = typescriptDefaults.getExtraLibs();
  return Object.entries(files).flatMap(([path, text]) =>
    `file:///${path}` in known ? [] : typescriptDefaults.addExtraLib(text, `file:///${path}`),
  );
}

function wordsOf(message: Diagnostic['messageText'], indent = ''): string {
  if (typeof message === 'string') return message;
  const causes = (message.next ?? []).map((next) => wordsOf(next, `${indent}  `));
  return [indent + message.messageText, ...causes].join('\n');
}

function isFalseAlarm(file: string, { code, messageText }: Diagnostic): boolean {
  // Monaco reads JSON as a script.
  if (code === NOT_A_MODULE) return wordsOf(messageText).includes(".json'");
  return code === MISSING_MODULE && FOR_TOOLS.test(file);
}

/** Marks the errors of each model in turn, and returns them; or nothing, as soon as the answer is no longer `wanted`. */
export async function checkTypes(
  models: readonly [path: string, model: editor.ITextModel][],
  wanted: () => boolean,
): Promise<SourceProblem[] | undefined> {
  const scripts = models.filter(([, model]) => model.getLanguageId() === 'typescript');
  if (scripts.length === 0) return [];
  const worker = await (await getTypeScriptWorker())(...models.map(([, model]) => model.uri));
  const problems: SourceProblem[] = [];
  for (const [file, model] of scripts) {
    if (!wanted()) return undefined;
    const name = model.uri.toString();
    const syntax = await worker.getSyntacticDiagnostics(name);
    const found = syntax.length > 0 ? syntax : await worker.getSemanticDiagnostics(name);
    if (!wanted()) return undefined;
    const markers = found
      .filter((diagnostic) => !isFalseAlarm(file, diagnostic))
      .map(({ start = 0, length, messageText, code }) => ({
        ...Range.fromPositions(model.getPositionAt(start), model.getPositionAt(start + (length || 1))),
        message: wordsOf(messageText),
        code: String(code),
        severity: MarkerSeverity.Error,
      }));
    editor.setModelMarkers(model, 'types', markers);
    for (const { startLineNumber: line, startColumn: column, message } of markers)
      problems.push({ file, line, column, message });
  }
  return problems;
}
