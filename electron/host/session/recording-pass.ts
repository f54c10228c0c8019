import {
  type Binding,
  type Id,
  type InputType,
  Refusal,
  type Sequence,
  type Show,
  type Ticks,
} from '@sequoia/sdk';
import { closeRecordings, type TakeRecorder } from '@sequoia/sdk/internal';
import { type Patch, produce, produceWithPatches } from 'immer';
import type { ShowDocument } from './show-document';

export interface Input {
  type: InputType;
  object: Id;
  value: unknown;
}

export function songIn(show: Show, id: Id): Sequence {
  const song = show.songs.find((one) => one.id === id);
  if (!song) throw new Refusal('The song is no longer in the show');
  return song;
}

function bindingsOf(song: Sequence, recorders: readonly TakeRecorder[]): Binding[] {
  return song.bindings.filter((binding) => recorders.some((recorder) => recorder.bindingId === binding.id));
}

/** One pass of recording. Each cut is in the document at once; the whole pass becomes one undo step. */
export class RecordingPass {
  readonly recorders: readonly TakeRecorder[];
  /** How to take back each cut. */
  private readonly cuts: Patch[][] = [];
  /** The takes that were active before, by binding. */
  private readonly wasActive: Map<Id, Id | null>;

  /** One recorder that fails doesn't cost the others their pass. If none can begin, this throws. */
  constructor(
    private readonly document: ShowDocument,
    private readonly songId: Id,
    recorders: readonly TakeRecorder[],
    readonly from: Ticks,
    onFailure: (recorder: TakeRecorder, error: unknown) => void,
  ) {
    const bindings = bindingsOf(songIn(document.show, songId), recorders);
    this.wasActive = new Map(bindings.map((binding) => [binding.id, binding.activeTake]));
    const failures = new Map<TakeRecorder, unknown>();
    for (const recorder of recorders) {
      try {
        document.change((draft) => recorder.open(songIn(draft, songId)));
      } catch (error) {
        failures.set(recorder, error);
      }
    }
    this.recorders = recorders.filter((recorder) => !failures.has(recorder));
    if (this.recorders.length === 0) throw [...failures.values()][0];
    for (const [recorder, error] of failures) onFailure(recorder, error);
  }

  get name(): string {
    return this.bindings(this.document.show)[0]?.takes.at(-1)?.name ?? 'The take';
  }

  get canUndo(): boolean {
    return this.cuts.length > 0;
  }

  record(inputs: readonly Input[], time: Ticks): void {
    const { inverse } = this.document.change((draft) => {
      for (const { type, object, value } of inputs) {
        this.recorders
          .find((one) => one.object.id === object)
          ?.record(songIn(draft, this.songId), type, value, time);
      }
    });
    if (inverse.length > 0 && inputs.some(({ type }) => !type.continuous)) this.cuts.push(inverse);
  }

  undoCut(): void {
    const inverse = this.cuts.pop();
    if (!inverse) throw new Refusal('There is no cut to take back in this pass');
    this.document.apply(inverse);
  }

  /** Refuses an edit that changes, moves or deactivates a take that is being recorded. */
  guard(after: Show): void {
    const fingerprint = (show: Show): unknown[] => {
      const song = songIn(show, this.songId);
      const places = this.bindings(show).flatMap((binding) => [
        song.bindings.indexOf(binding),
        binding.activeTake,
        binding.takes.length,
        binding.takes.at(-1),
      ]);
      return [show.songs.indexOf(song), song.length, song.rate, ...places];
    };
    const now = fingerprint(after);
    if (fingerprint(this.document.show).some((value, i) => value !== now[i])) {
      throw new Refusal(`${this.name} is being recorded; stop first`);
    }
  }

  /** Ends the pass at a time in the song. One that is stopped in its pre-roll, with no cut, leaves no take. */
  finish(reached: Ticks): void {
    const { document, name } = this;
    if (reached < this.from && !this.canUndo) {
      document.changeUnchecked((draft) => this.removeTakes(draft));
      return;
    }
    document.changeUnchecked((draft) => closeRecordings(songIn(draft, this.songId), reached));
    // Other edits may have come in between, so the step is worked out afresh: the show without the takes.
    const takes = this.bindings(document.show).map((binding) => binding.takes.at(-1));
    const without = produce(document.show, (draft: Show) => this.removeTakes(draft));
    const [, patches, inverse] = produceWithPatches(without, (draft: Show) => {
      for (const [i, binding] of this.bindings(draft).entries()) {
        const take = takes[i];
        if (!take) continue;
        binding.takes.push(take);
        binding.activeTake = take.id;
      }
    });
    document.remember(`Record ${name}`, { patches, inverse });
  }

  private bindings(show: Show): Binding[] {
    return bindingsOf(songIn(show, this.songId), this.recorders);
  }

  private removeTakes(draft: Show): void {
    for (const binding of this.bindings(draft)) {
      binding.takes.pop();
      binding.activeTake = this.wasActive.get(binding.id) ?? null;
    }
  }
}
