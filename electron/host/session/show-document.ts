import { Refusal, type Show } from '@sequoia/sdk';
import {
  carryIndexes,
  patchedShow,
  type Registry,
  refuseUnlessJson,
  sectionChanges,
} from '@sequoia/sdk/internal';
import { enablePatches, type Patch, produceWithPatches } from 'immer';
import { guardLocks } from '../editing/locks';
import { hasNumbers, settleNumbers } from '../editing/shot-numbers';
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

/** Runs a recipe, and numbers the shots that it adds. */
function drafted(show: Show, recipe: (draft: Show) => void): Change & { after: Show } {
  // Looking through a draft makes a proxy of each track, which a show with no numbers is spared.
  const numbered = hasNumbers(show);
  const [after, patches, inverse] = produceWithPatches(show, (draft: Show) => {
    recipe(draft);
    if (numbered) settleNumbers(draft);
  });
  if (numbered || !hasNumbers(after)) return { after, patches, inverse };
  const [settled, more, back] = produceWithPatches(after, settleNumbers);
  return { after: settled, patches: [...patches, ...more], inverse: [...back, ...inverse] };
}

/** The show and its undo history. Every change is checked, then passed on as patches. */
export class ShowDocument {
  /** Called after each undo and redo. */
  afterTravel: () => void = () => {};
  /** Called before each change, which it may refuse by throwing. */
  guard: () => void = () => {};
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

  /** Every step, oldest first, including those that have been undone. */
  get titles(): string[] {
    return [...this.done, ...[...this.undone].reverse()].map((step) => step.title);
  }

  /** How many steps stand. */
  get position(): number {
    return this.done.length;
  }

  /** Changes the show outside the history. If the recipe, the check or `allow` throws, nothing has changed. */
  change(recipe: (draft: Show) => void, allow?: (after: Show, patches: Patch[]) => void): Change {
    this.guard();
    const { after, patches, inverse } = drafted(this.show, recipe);
    if (patches.length > 0) {
      for (const { value, path } of patches) refuseUnlessJson(value, path);
      const changes = sectionChanges(this.show, after, patches);
      checkEdit(this.show, after, this.registry, changes);
      carryIndexes(changes);
      guardLocks(
        this.show,
        after,
        (track) => track.name ?? this.registry.tracks.get(track.type)?.title ?? track.type,
      );
      allow?.(after, patches);
      this.show = after;
      this.onPatches(patches);
    }
    return { patches, inverse };
  }

  /** For a change of the app's own that must not fail, and that only moves or copies what the show holds. */
  changeUnchecked(recipe: (draft: Show) => void): void {
    const { patches } = drafted(this.show, recipe);
    if (patches.length > 0) this.apply(patches);
  }

  /** Makes a change that is already in the show one undo step; or, with `merge`, part of the last, if that has its title. */
  remember(title: string, { patches, inverse }: Change, merge = false): void {
    if (patches.length === 0) return;
    const last = merge && this.undoTitle === title ? this.done.pop() : undefined;
    const step = {
      title,
      patches: [...(last?.patches ?? []), ...patches],
      inverse: [...inverse, ...(last?.inverse ?? [])],
    };
    if (this.done.push(step) > UNDO_STEPS) this.done.shift();
    this.undone = [];
  }

  /** Puts another state of the show, which has been checked, in this one's place, locked tracks and all. */
  replace(title: string, show: Show): void {
    const patchesTo = (to: Show): Patch[] =>
      Object.entries(to).map(([key, value]) => ({ op: 'replace', path: [key], value }));
    const change = { patches: patchesTo(show), inverse: patchesTo(this.show) };
    this.apply(change.patches);
    this.remember(title, change);
  }

  /** Runs the app's own work past the `guard`. */
  unguarded(work: () => void): void {
    const { guard } = this;
    this.guard = () => {};
    try {
      work();
    } finally {
      this.guard = guard;
    }
  }

  apply(patches: Patch[]): void {
    this.guard();
    this.show = patchedShow(this.show, patches);
    this.onPatches(patches);
  }

  undo(): void {
    this.guard();
    const step = this.done.pop();
    if (!step) throw new Refusal('There is nothing to undo');
    this.undone.push(step);
    this.apply(step.inverse);
    this.afterTravel();
  }

  redo(): void {
    this.guard();
    const step = this.undone.pop();
    if (!step) throw new Refusal('There is nothing to redo');
    this.done.push(step);
    this.apply(step.patches);
    this.afterTravel();
  }

  /** Returns whether there was any. */
  forgetHistory(): boolean {
    return this.done.splice(0).length + this.undone.splice(0).length > 0;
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
