import { Refusal, type Registry, type Show } from '@sequoia/sdk';
import { applyPatches, enablePatches, type Patch, produceWithPatches } from 'immer';
import { checkEdit } from '../storage/check-show';

enablePatches();

const UNDO_STEPS = 1000;

export interface Change {
  patches: Patch[];
  inverse: Patch[];
}

interface Step extends Change {
  title: string;
}

/** The show and its undo history. Every change is checked, then passed on as patches. */
export class ShowDocument {
  private done: Step[] = [];
  private undone: Step[] = [];

  constructor(
    public show: Show,
    private readonly registry: Registry,
    private readonly onPatches: (patches: Patch[]) => void,
  ) {}

  get undoTitle(): string | null {
    return this.done.at(-1)?.title ?? null;
  }

  get redoTitle(): string | null {
    return this.undone.at(-1)?.title ?? null;
  }

  /** Changes the show outside the history. If the recipe, the check or `allow` throws, nothing has changed. */
  change(recipe: (draft: Show) => void, allow?: (after: Show) => void): Change {
    const [after, patches, inverse] = produceWithPatches(this.show, (draft: Show) => void recipe(draft));
    if (patches.length > 0) {
      checkEdit(this.show, after, this.registry);
      allow?.(after);
      this.show = after;
      this.onPatches(patches);
    }
    return { patches, inverse };
  }

  /** Makes a change that is already in the show one undo step. */
  remember(title: string, change: Change): void {
    if (change.patches.length === 0) return;
    if (this.done.push({ title, ...change }) > UNDO_STEPS) this.done.shift();
    this.undone = [];
  }

  apply(patches: Patch[]): void {
    this.show = applyPatches(this.show, patches);
    this.onPatches(patches);
  }

  undo(): void {
    const step = this.done.pop();
    if (!step) throw new Refusal('There is nothing to undo');
    this.undone.push(step);
    this.apply(step.inverse);
  }

  redo(): void {
    const step = this.undone.pop();
    if (!step) throw new Refusal('There is nothing to redo');
    this.done.push(step);
    this.apply(step.patches);
  }

  /** Points the media table, and what the history holds of it, at the same files from another folder. */
  rebaseMedia(rebase: (path: string) => string): void {
    const rebased = (value: unknown, key: string | number | undefined): unknown => {
      if (key === 'path' && typeof value === 'string') return rebase(value);
      if (typeof value !== 'object' || value === null) return value;
      if (Array.isArray(value)) return value.map(rebased);
      return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, rebased(one, name)]));
    };
    const inPatch = (patch: Patch): Patch =>
      patch.path[0] === 'media' ? { ...patch, value: rebased(patch.value, patch.path.at(-1)) } : patch;
    for (const step of [...this.done, ...this.undone]) {
      step.patches = step.patches.map(inPatch);
      step.inverse = step.inverse.map(inPatch);
    }
    this.change((draft) => {
      for (const media of draft.media) media.path = rebase(media.path);
    });
  }
}
