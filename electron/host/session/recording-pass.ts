import {
  type Binding,
  type Id,
  Refusal,
  type Sequence,
  type Show,
  type StreamSample,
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
import type { RecordingFile } from '../streams/recorded-streams';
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
  recorders: TakeRecorder[];
  /** The bindings whose recorders have heard an input. */
  readonly played = new Set<Id>();
  /** Where it began in the rewind history. */
  tape = 0;
  private cuts: Cuts | undefined;
  private readonly steps: Step[] = [];
  private readonly files: RecordingFile[] = [];
  /** By binding: the tape time of its latest dense sample. */
  private readonly sampled = new Map<Id, number>();
  /** By binding: the take that was active, and the place of the new one. Attempts that were rewound follow it. */
  private readonly before: Map<Id, { active: Id | null; place: number }>;

  /** One recorder that fails doesn't cost the others their pass. If none can begin, this throws. */
  constructor(
    private readonly document: ShowDocument,
    private readonly songId: Id,
    recorders: readonly TakeRecorder[],
    readonly from: Ticks,
    private readonly createFile: (name: string) => RecordingFile,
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

  /** Adds an object to a pass that has begun. Up to `time` its new take is a copy of the one that was playing. */
  join(recorder: TakeRecorder, time: Ticks): void {
    try {
      const { bindings } = songIn(this.document.show, this.songId);
      const binding = bindings.find(({ id }) => id === recorder.bindingId);
      this.document.change((draft) => recorder.open(songIn(draft, this.songId), time));
      this.before.set(recorder.bindingId, {
        active: binding?.activeTake ?? null,
        place: binding?.takes.length ?? 0,
      });
      this.recorders.push(recorder);
    } catch (error) {
      this.onFailure(recorder, error);
    }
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
    const heard = inputs.flatMap((input) => {
      const recorder = this.recorders.find((one) => one.object.id === input.object);
      return recorder?.listensTo(input.type) ? { ...input, recorder } : [];
    });
    const { inverse } = this.document.change((draft) => {
      for (const { recorder, type, value } of heard)
        recorder.record(songIn(draft, this.songId), type, value, time);
    });
    for (const { recorder } of heard) this.played.add(recorder.bindingId);
    if (inverse.length === 0) return;
    this.steps.push({ tape, inverse, cutsBefore: this.cuts });
    if (inputs.some(({ type }) => !type.continuous)) this.cuts = { inverse, earlier: this.cuts };
  }

  /** The show changes only where a stretch of samples begins or ends. */
  recordSample(input: string, object: Id, sample: StreamSample, time: Ticks, tape: number): void {
    const { document } = this;
    const recorder = this.recorders.find((one) => one.object.id === object);
    const stream = recorder?.streams.get(input);
    if (!recorder || !stream) return;
    if (sample.signal !== 'release') {
      this.sampled.set(recorder.bindingId, tape);
      this.played.add(recorder.bindingId);
    }
    try {
      stream.add(sample, time, {
        createFile: (name) => {
          const file = this.createFile(name);
          this.files.push(file);
          // It is no step: a rewind leaves the file to the attempt that it keeps.
          document.changeUnchecked(({ media }) => void media.push({ id: file.media, path: file.path }));
          return file;
        },
        change: (write) => {
          const { inverse } = document.change((draft) => write(songIn(draft, this.songId)));
          if (inverse.length > 0) this.steps.push({ tape, inverse, cutsBefore: this.cuts });
        },
      });
    } catch (error) {
      recorder.closeStreams();
      this.onFailure(recorder, error);
    }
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
    const losesSamples = ({ id }: Binding): boolean => (this.sampled.get(id) ?? tape) > tape;
    if (undone.length === 0 && !this.bindings(document.show).some(losesSamples)) return;
    const inverse = undone.toReversed().flatMap((step) => step.inverse);
    const attempts = this.bindings(document.show).map((binding) => this.newTakes(binding)[0]);
    document.changeUnchecked((draft) => {
      applyPatches(draft, inverse);
      for (const [i, binding] of this.bindings(draft).entries()) {
        const [take, ...earlier] = this.newTakes(binding);
        const attempt = attempts[i];
        if (!take || !attempt || (current(take) === attempt && !losesSamples(binding))) continue;
        const copy = duplicateTake(binding, attempt, `${take.name}, attempt ${earlier.length + 1}`);
        closeRecording(songIn(draft, this.songId), binding, copy, reached);
        binding.activeTake = take.id;
      }
    });
    if (undone[0]) this.cuts = undone[0].cutsBefore;
    for (const [binding, latest] of this.sampled) this.sampled.set(binding, Math.min(latest, tape));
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

  /** Refuses an edit that changes, moves or deactivates a take that is being recorded, or whose undo would hold it. */
  guard(after: Show, patches: readonly Patch[]): void {
    const fingerprint = (show: Show): unknown[] => {
      const song = songIn(show, this.songId);
      const places = this.bindings(show).flatMap((binding) => [
        song.bindings.indexOf(binding),
        binding.activeTake,
        binding.takes.length,
        ...this.newTakes(binding),
      ]);
      // Undo takes the pass's files from the end of the list.
      const lastFile = this.files.length > 0 && show.media.at(-1)?.id;
      return [show.songs.indexOf(song), song.length, song.rate, lastFile, ...places];
    };
    const now = fingerprint(after);
    const changed = fingerprint(this.document.show).some((value, i) => value !== now[i]);
    if (changed || patches.some((patch) => this.replacesHolder(patch))) {
      throw new Refusal(`${this.name} is being recorded; stop first`);
    }
  }

  /**
   * Ends the pass at a time in the song. One that is stopped in its pre-roll, with no cut or attempt, leaves no take.
   * Only what was played gets one; if nothing was, what was `playedBefore`; and failing that, all that is armed.
   */
  finish(reached: Ticks, playedBefore?: ReadonlySet<Id>): void {
    const { document } = this;
    for (const recorder of this.recorders) recorder.closeStreams();
    const attempted = this.bindings(document.show).some((binding) => this.newTakes(binding).length > 1);
    if (reached < this.from && !this.canUndo && !attempted) {
      document.changeUnchecked((draft) => this.removeTakes(draft));
      this.discardFiles();
      return;
    }
    const wanted = this.played.size > 0 ? this.played : playedBefore;
    const kept = this.recorders.filter(({ bindingId }) => wanted?.has(bindingId));
    document.changeUnchecked((draft) => {
      for (const binding of this.bindings(draft))
        if (kept.length > 0 && !wanted?.has(binding.id)) this.removeTakesOf(binding);
      closeRecordings(songIn(draft, this.songId), reached);
    });
    if (kept.length > 0) this.recorders = kept;
    // Other edits may have come in between, so the step is worked out afresh: the show without the takes.
    const without = produce(document.show, (draft: Show) => this.removeTakes(draft));
    const [, patches, inverse] = produceWithPatches(without, (draft: Show) => this.addTakesTo(draft));
    document.remember(`Record ${this.name}`, { patches, inverse });
  }

  /** For a pass that leaves no take. */
  discardFiles(): void {
    for (const file of this.files) file.discard();
  }

  /** Adds the pass's takes, and their files, to a draft of a show that lacks them. */
  addTakesTo(draft: Show): void {
    draft.media.push(...this.files.map(({ media, path }) => ({ id: media, path })));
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

  /** Whether a patch replaces, whole, something that holds one of the pass's takes or files. */
  private replacesHolder({ path }: Patch): boolean {
    const { show } = this.document;
    const song = songIn(show, this.songId);
    const toBindings = ['songs', show.songs.indexOf(song), 'bindings'];
    const lists = this.bindings(show).map((one) => [...toBindings, song.bindings.indexOf(one), 'takes']);
    if (this.files.length > 0) lists.push(['media']);
    return lists.some((list) => path.every((key, i) => key === list[i]));
  }

  private newTakes(binding: Binding): Take[] {
    return binding.takes.slice(this.before.get(binding.id)?.place);
  }

  private removeTakes(draft: Show): void {
    if (this.files.length > 0)
      draft.media = draft.media.filter(({ id }) => !this.files.some(({ media }) => media === id));
    for (const binding of this.bindings(draft)) this.removeTakesOf(binding);
  }

  private removeTakesOf(binding: Binding): void {
    const { active = null, place = 0 } = this.before.get(binding.id) ?? {};
    binding.takes.splice(place);
    binding.activeTake = active;
  }
}
