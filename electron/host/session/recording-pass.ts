import {
  type Binding,
  type Id,
  Refusal,
  type Sequence,
  type Show,
  type Take,
  type Ticks,
} from '@sequoia/sdk';
import {
  closeRecording,
  closeRecordings,
  type LiveState,
  type OnTape,
  placeAt,
  refuseUnlessJson,
  type TakeRecorder,
} from '@sequoia/sdk/internal';
import { applyPatches, current, type Patch, produce, produceWithPatches } from 'immer';
import { duplicateTake } from '../editing/takes';
import type { Input } from './inputs';
import type { ShowDocument } from './show-document';

export function songIn(show: Show, id: Id): Sequence {
  const song = show.songs.find((one) => one.id === id);
  if (!song) throw new Refusal('The song is no longer in the show');
  return song;
}

/** How to take back the last cut, and those before it. */
interface Cuts {
  inverse: Patch[];
  earlier: Cuts | undefined;
}

/** One change to the takes, with what it takes to rewind it. */
interface Step extends OnTape {
  inverse: Patch[];
  cutsBefore: Cuts | undefined;
}

/** One pass of recording. Each cut is in the document at once; the whole pass becomes one undo step. */
export class RecordingPass {
  readonly recorders: readonly TakeRecorder[];
  /** Where it began in the rewind history. */
  tape = 0;
  private cuts: Cuts | undefined;
  private readonly steps: Step[] = [];
  /** By binding: the take that was active, and the place of the new one. Attempts that were rewound follow it. */
  private readonly before: Map<Id, { active: Id | null; place: number }>;

  /** One recorder that fails doesn't cost the others their pass. If none can begin, this throws. */
  constructor(
    private readonly document: ShowDocument,
    private readonly songId: Id,
    recorders: readonly TakeRecorder[],
    readonly from: Ticks,
    private readonly onFailure: (recorder: TakeRecorder, error: unknown) => void,
  ) {
    const { bindings } = songIn(document.show, songId);
    this.before = new Map(
      bindings.map(({ id, activeTake, takes }) => [id, { active: activeTake, place: takes.length }]),
    );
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
    const [binding] = this.bindings(this.document.show);
    return (binding && this.newTakes(binding)[0]?.name) ?? 'The take';
  }

  get canUndo(): boolean {
    return this.cuts !== undefined;
  }

  /** The take that an object's inputs go into. */
  takeOf(object: Id): Id | undefined {
    return this.recorders.find((one) => one.object.id === object)?.takeId;
  }

  /** The live state that the pass goes on with. The recorders' objects have to be up to date. */
  liveForPass(
    before: LiveState['objects'],
    onError: (type: string, error: unknown) => void,
  ): LiveState['objects'] {
    const objects = { ...before };
    for (const { type, object } of this.recorders) {
      try {
        if (!type.liveForPass) continue;
        const live = type.liveForPass(object.live);
        refuseUnlessJson(live, ['live']);
        objects[object.id] = live;
      } catch (error) {
        onError(type.id, error);
      }
    }
    return objects;
  }

  /** `tape` is where the inputs are in the rewind history. */
  record(inputs: readonly Input[], time: Ticks, tape: number): void {
    const { inverse } = this.document.change((draft) => {
      for (const { type, object, value } of inputs) {
        this.recorders
          .find((one) => one.object.id === object)
          ?.record(songIn(draft, this.songId), type, value, time);
      }
    });
    if (inverse.length === 0) return;
    this.steps.push({ tape, inverse, cutsBefore: this.cuts });
    if (inputs.some(({ type }) => !type.continuous)) this.cuts = { inverse, earlier: this.cuts };
  }

  undoCut(tape: number): void {
    const { cuts, document } = this;
    if (!cuts) throw new Refusal('There is no cut to take back in this pass');
    const [, patches, inverse] = produceWithPatches(
      document.show,
      (draft: Show) => void applyPatches(draft, cuts.inverse),
    );
    document.apply(patches);
    this.steps.push({ tape, inverse, cutsBefore: cuts });
    this.cuts = cuts.earlier;
  }

  /** No rewind will go back before this tape time. */
  forgetBefore(tape: number): void {
    this.steps.splice(0, placeAt(this.steps, tape) + 1);
  }

  /**
   * Puts the takes back as they were at a tape time. Each that loses something by it is first copied, and the
   * copy closed at `reached`. It is one journal entry, so no crash can come between the two.
   */
  rewindTo(tape: number, reached: Ticks): void {
    const { document } = this;
    const kept = placeAt(this.steps, tape) + 1;
    const undone = this.steps.slice(kept);
    if (undone.length === 0) return;
    const inverse = undone.toReversed().flatMap((step) => step.inverse);
    const attempts = this.bindings(document.show).map((binding) => this.newTakes(binding)[0]);
    document.changeUnchecked((draft) => {
      applyPatches(draft, inverse);
      for (const [i, binding] of this.bindings(draft).entries()) {
        const [take, ...earlier] = this.newTakes(binding);
        const attempt = attempts[i];
        if (!take || !attempt || current(take) === attempt) continue;
        const copy = duplicateTake(binding, attempt, `${take.name}, attempt ${earlier.length + 1}`);
        closeRecording(songIn(draft, this.songId), binding, copy, reached);
        binding.activeTake = take.id;
      }
    });
    this.cuts = undone[0]?.cutsBefore;
    this.steps.length = kept;
  }

  /** After a rewind, what a recorder remembers is of the future. The take has its opening, so the new one's is dropped. */
  renewRecorders(): void {
    for (const recorder of this.recorders) {
      try {
        produce(songIn(this.document.show, this.songId), (draft: Sequence) => recorder.create(draft));
      } catch (error) {
        this.onFailure(recorder, error);
      }
    }
  }

  /** Refuses an edit that changes, moves or deactivates a take that is being recorded. */
  guard(after: Show): void {
    const fingerprint = (show: Show): unknown[] => {
      const song = songIn(show, this.songId);
      const places = this.bindings(show).flatMap((binding) => [
        song.bindings.indexOf(binding),
        binding.activeTake,
        binding.takes.length,
        ...this.newTakes(binding),
      ]);
      return [show.songs.indexOf(song), song.length, song.rate, ...places];
    };
    const now = fingerprint(after);
    if (fingerprint(this.document.show).some((value, i) => value !== now[i])) {
      throw new Refusal(`${this.name} is being recorded; stop first`);
    }
  }

  /** Ends the pass at a time in the song. One that is stopped in its pre-roll, with no cut or attempt, leaves no take. */
  finish(reached: Ticks): void {
    const { document, name } = this;
    const attempted = this.bindings(document.show).some((binding) => this.newTakes(binding).length > 1);
    if (reached < this.from && !this.canUndo && !attempted) {
      document.changeUnchecked((draft) => this.removeTakes(draft));
      return;
    }
    document.changeUnchecked((draft) => closeRecordings(songIn(draft, this.songId), reached));
    // Other edits may have come in between, so the step is worked out afresh: the show without the takes.
    const without = produce(document.show, (draft: Show) => this.removeTakes(draft));
    const [, patches, inverse] = produceWithPatches(without, (draft: Show) => this.addTakesTo(draft));
    document.remember(`Record ${name}`, { patches, inverse });
  }

  /** Adds the pass's takes to a draft of a show that lacks them. */
  addTakesTo(draft: Show): void {
    const { bindings } = songIn(draft, this.songId);
    for (const own of this.bindings(this.document.show)) {
      const binding = bindings.find(({ id }) => id === own.id);
      if (!binding) continue;
      binding.takes.push(...this.newTakes(own));
      binding.activeTake = own.activeTake;
    }
  }

  private bindings(show: Show): Binding[] {
    const { bindings } = songIn(show, this.songId);
    return bindings.filter(({ id }) => this.recorders.some((recorder) => recorder.bindingId === id));
  }

  private newTakes(binding: Binding): Take[] {
    return binding.takes.slice(this.before.get(binding.id)?.place);
  }

  private removeTakes(draft: Show): void {
    for (const binding of this.bindings(draft)) {
      const { active = null, place = 0 } = this.before.get(binding.id) ?? {};
      binding.takes.splice(place);
      binding.activeTake = active;
    }
  }
}
