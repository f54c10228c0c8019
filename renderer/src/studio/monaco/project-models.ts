import type { SourceProblem } from '@sequoia/sdk/internal';
import { editor, type IDisposable, MarkerSeverity, Range, Uri } from 'monaco-editor/editor';
import 'monaco-editor/languages/definitions/css/register';
import 'monaco-editor/languages/definitions/markdown/register';
import { translate } from '../../language/t';
import { isOutside, type Project } from '../project';
import { supplySdkTypes } from './sdk-types';
import { registerJsonAs } from './set-up';
import { checkTypes, supplyTypes } from './type-checker';

const CHECK_AFTER_MS = 300;
const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;

registerJsonAs({ id: 'json', extensions: ['.json'] });

/** Replaces only what differs, so that the cursor stays where it is. It can be undone. */
function rewrite(model: editor.ITextModel, text: string): void {
  const ending = /\r?\n/.exec(text)?.[0] ?? model.getEOL();
  if (ending !== model.getEOL()) model.pushEOL(editor.EndOfLineSequence[ending === '\n' ? 'LF' : 'CRLF']);
  const [before, after] = [model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL())];
  if (before === after) return;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  // Whole lines, so that neither a CRLF nor a surrogate pair is cut in two.
  head = before.slice(0, head).lastIndexOf('\n') + 1;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (tail > 0 && !before.startsWith(model.getEOL(), before.length - tail)) tail--;
  const range = Range.fromPositions(model.getPositionAt(head), model.getPositionAt(before.length - tail));
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text: after.slice(head, after.length - tail) }], () => null);
  model.pushStackElement();
}

let made = 0;

/** A Monaco model for each of a project's files, kept the same as the project's text, and checked. */
export class ProjectModels {
  readonly viewStates = new WeakMap<editor.ITextModel, editor.ICodeEditorViewState | null>();
  /** TypeScript knows a file by its name and its count of edits, so no name is used twice. */
  private readonly root = `/plugin-${++made}/`;
  private readonly models = new Map<string, editor.ITextModel>();
  private readonly marked = new WeakMap<editor.ITextModel, { problems: string; lines: string[] }>();
  private readonly unsubscribe: () => void;
  private imported: IDisposable[] | undefined;
  private following = false;
  private check: number | undefined;

  constructor(
    readonly project: Project,
    private readonly readOnly: boolean,
    private readonly onError: (error: unknown) => void,
  ) {
    this.unsubscribe = project.revision.subscribe(() => this.follow());
    this.follow();
  }

  modelOf(path: string | null): editor.ITextModel | null {
    if (path === null) return null;
    return isOutside(path) ? editor.getModel(Uri.file(path)) : (this.models.get(path) ?? null);
  }

  pathOf({ path }: Uri): string {
    return path.startsWith(this.root) ? path.slice(this.root.length) : path;
  }

  /** Nothing is checked before this, as every import would be an error. */
  setImported(files: Readonly<Record<string, string>>): void {
    for (const file of this.imported ?? []) file.dispose();
    this.imported = supplyTypes(files);
    supplySdkTypes(Object.values(files));
    this.checkSoon();
  }

  /** Marks where the saved files failed. The marks move with the text, so the same ones aren't set again. */
  mark(all: readonly SourceProblem[]): void {
    for (const [path, model] of this.models) {
      const own = all.filter(({ file, line }) => file === path && line <= model.getLineCount());
      const [before, problems] = [this.marked.get(model), JSON.stringify(own)];
      if (problems === (before?.problems ?? '[]')) continue;
      const markers = own.map(({ line, column, message }) => ({
        ...new Range(line, column, line, model.getLineMaxColumn(line)),
        message: translate(message),
        severity: MarkerSeverity.Error,
      }));
      editor.setModelMarkers(model, 'build', markers);
      const options = {
        isWholeLine: true,
        className: 'failed-line',
        linesDecorationsClassName: 'failed-mark',
      };
      const lines = model.deltaDecorations(
        before?.lines ?? [],
        markers.map((range) => ({ range, options })),
      );
      this.marked.set(model, { problems, lines });
    }
  }

  dispose(): void {
    this.unsubscribe();
    clearTimeout(this.check);
    this.check = undefined;
    for (const part of [...this.models.values(), ...(this.imported ?? [])]) part.dispose();
  }

  private follow(): void {
    if (this.following) return;
    this.following = true;
    const { project, models } = this;
    for (const path of new Set([...models.keys(), ...project.paths])) {
      const [model, text] = [models.get(path), project.textOf(path)];
      if (text === undefined) this.drop(path);
      else if (model) rewrite(model, text);
      else this.add(path, text);
    }
    this.following = false;
  }

  private add(path: string, text: string): void {
    const language = SCRIPT.test(path) ? 'typescript' : undefined;
    const model = editor.createModel(text, language, Uri.file(this.root + path));
    model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    model.onDidChangeContent(() => {
      this.checkSoon();
      if (this.following) return;
      this.following = true;
      this.project.edit(path, model.getValue());
      this.following = false;
    });
    this.models.set(path, model);
    this.checkSoon();
  }

  private drop(path: string): void {
    this.models.get(path)?.dispose();
    if (this.models.delete(path)) this.checkSoon();
  }

  private checkSoon(): void {
    if (!this.imported) return;
    clearTimeout(this.check);
    const check = window.setTimeout(() => {
      const sources = this.project.paths.filter((path) => SCRIPT.test(path));
      if (supplySdkTypes(sources.flatMap((path) => [path, this.project.textOf(path) ?? ''])))
        return this.checkSoon();
      // What can't be changed has no use for a list of errors.
      if (this.readOnly) return;
      const isActive = (path: string): number => Number(path === this.project.active);
      const inOrder = [...this.models].sort(([a], [b]) => isActive(b) - isActive(a));
      const wanted = (): boolean => this.check === check;
      checkTypes(inOrder, wanted).then(
        (problems) => problems && this.project.typeErrors.set(problems),
        (error: unknown) => wanted() && this.onError(error),
      );
    }, CHECK_AFTER_MS);
    this.check = check;
  }
}
