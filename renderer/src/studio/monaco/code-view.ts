/** Monaco is large, so this file is only ever loaded on demand. */
import type { SourcePlace } from '@sequoia/sdk/internal';
import { editor, type IDisposable, type IPosition, Range } from 'monaco-editor/editor';
import { t } from '../../language/t';
import { isOutside, type Project } from '../project';
import { studioLink } from '../studio-link';
import { ProjectModels } from './project-models';
import { loadSdkTypes } from './sdk-types';
import { createEditor } from './set-up';

/** One plugin's at a time, as each has imports of its own. They outlast the view, and with them what can be undone. */
let present: ProjectModels | undefined;

/** The editor, showing a project's active file. */
export class CodeView {
  readonly models: ProjectModels;
  private readonly view: editor.IStandaloneCodeEditor;
  private readonly parts: IDisposable[];
  private typesAsked = 0;

  constructor(
    element: HTMLElement,
    private readonly project: Project,
    private readonly readOnly: boolean,
    onError: (error: unknown) => void,
  ) {
    this.view = createEditor(element, {
      model: null,
      fixedOverflowWidgets: true,
      fontSize: 12,
      lineDecorationsWidth: 4,
      padding: { top: 6, bottom: 6 },
      quickSuggestions: { other: 'on', strings: 'on' },
      readOnlyMessage: { value: t('This is here to be read, and can’t be changed.') },
      scrollbar: { verticalScrollbarSize: 10 },
      stickyScroll: { enabled: false },
      wrappingIndent: 'indent',
    });
    if (present?.project !== project) {
      present?.dispose();
      present = new ProjectModels(project, readOnly, onError);
    }
    this.models = present;
    this.parts = [
      { dispose: project.revision.subscribe(() => this.showActive()) },
      // Where "Go to definition" leads to another file.
      editor.registerEditorOpener({
        openCodeEditor: (_source, uri, at) => {
          const path = this.models.pathOf(uri);
          if (!this.models.modelOf(path)) return false;
          this.reveal(path, Range.isIRange(at) ? Range.getStartPosition(at) : at);
          return true;
        },
      }),
      this.view,
    ];
    this.showActive();
  }

  /** Resolves with whether there were more than the host sends. */
  async loadTypes(): Promise<boolean> {
    const asked = ++this.typesAsked;
    const [{ files, truncated }] = await Promise.all([studioLink.types(this.project.folder), loadSdkTypes()]);
    if (asked === this.typesAsked && present === this.models) this.models.setImported(files);
    return truncated;
  }

  focus(place?: SourcePlace): void {
    if (!place || !this.models.modelOf(place.file)) this.view.focus();
    else this.reveal(place.file, { lineNumber: place.line, column: place.column });
  }

  dispose(): void {
    this.keepPlace();
    for (const part of this.parts) part.dispose();
  }

  private reveal(path: string, at: IPosition | undefined): void {
    this.project.show(path);
    if (at) {
      this.view.setPosition(at);
      this.view.revealPositionInCenterIfOutsideViewport(at);
    }
    this.view.focus();
  }

  private keepPlace(): void {
    const model = this.view.getModel();
    if (model) this.models.viewStates.set(model, this.view.saveViewState());
  }

  private showActive(): void {
    const { active } = this.project;
    const model = this.models.modelOf(active);
    if (model === this.view.getModel()) return;
    const element = this.view.getContainerDomNode();
    const focused = element.contains(document.activeElement);
    this.keepPlace();
    this.view.setModel(model);
    if (model && active) {
      this.view.updateOptions({ readOnly: this.readOnly || isOutside(active), ariaLabel: active });
      this.view.restoreViewState(this.models.viewStates.get(model) ?? null);
    }
    // If the focus were lost with the old text, the next letter typed would go to the show.
    if (focused) (model ? this.view : element).focus();
  }
}
