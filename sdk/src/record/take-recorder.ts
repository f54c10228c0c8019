import type { Composer } from '../evaluate/composer';
import type { ObjectView } from '../evaluate/world';
import { createSection, createTake } from '../model/create';
import { addSection, clearRange, clipSection, healSeam } from '../model/section-edits';
import { sectionIndex } from '../model/section-index';
import { type Binding, type Id, newId, type Sequence, type Take, type Track } from '../model/show';
import { Hang, pluginCalls, pluginOf } from '../plugin/plugin-calls';
import { unusable } from '../plugin/registry';
import type { InputType, TakeType, TrackType } from '../plugin/types';
import { frames, snapToFrame } from '../time/rate';
import { clampTicks, type Ticks, ticks } from '../time/ticks';
import type { TakeWriter } from './recorder-context';
import { StreamRecorder } from './stream-recorder';

type Listener = (value: unknown, at: Ticks) => void;

/**
 * Records one binding's pass straight into a new take, so that the take plays as it grows and the journal
 * holds every cut. An open section runs to the song's end until something closes it.
 */
export class TakeRecorder {
  readonly takeId: Id = newId();
  /** By the ids of dense inputs. */
  readonly streams = new Map<string, StreamRecorder>();
  private readonly listeners = new Map<InputType, Listener[]>();
  /** The draft of the song, only while a recorder may write. */
  private draft: Sequence | undefined;

  constructor(
    readonly object: ObjectView,
    readonly bindingId: Id,
    readonly type: TakeType,
    private readonly composer: Composer,
    private readonly from: Ticks,
  ) {}

  /**
   * Adds the take to the draft, as a copy of the active one up to the start, and makes it active. For an object
   * that joins a pass late, the copy goes on until it `joined`, on the tracks that its recorder doesn't open with.
   */
  open(song: Sequence, joined: Ticks = this.from): void {
    const binding = this.bindingIn(song);
    const source = this.object.take?.type === this.type.id ? this.object.take : undefined;
    const take: Take = { ...createTake(this.type, nextTakeName(binding)), id: this.takeId };
    take.recording = { from: this.from, source: source?.id ?? null };
    if (source) take.data = source.data;
    take.tracks = take.tracks.map((fresh) => {
      // Without its mute, solo or lock: what is being recorded has to be seen, and written.
      const {
        muted: _muted,
        solo: _solo,
        locked: _locked,
        numbers,
        ...settings
      } = source?.tracks.find((one) => one.type === fresh.type) ?? fresh;
      const track = { ...settings, ...(numbers && { numbers: [...numbers] }), id: fresh.id, sections: {} };
      copyTakeRange(source, track, -Infinity, this.from);
      return track;
    });
    binding.takes.push(take);
    binding.activeTake = take.id;
    this.create(song);
    const until = snapToFrame(joined, song.rate);
    for (const track of take.tracks) {
      if (until > this.from && sectionIndex(track).between(this.from, Infinity).length === 0)
        copyTakeRange(source, track, this.from, until);
      healSeam(track, this.from);
    }
  }

  /** Has the plugin make its recorder, in place of any that it had. What that opens with goes into `song`. */
  create(song: Sequence): void {
    this.listeners.clear();
    this.closeStreams();
    this.writing(song, () =>
      this.type.createRecorder?.({
        take: this.writer(),
        object: this.object,
        world: this.composer,
        on: (input, record) => {
          if (input.pack) throw new Error(`${input.id} is dense; record it with take.stream`);
          this.listeners.set(input, [...(this.listeners.get(input) ?? []), record as Listener]);
        },
      }),
    );
  }

  listensTo(input: InputType): boolean {
    return this.listeners.has(input) || this.streams.has(input.id);
  }

  closeStreams(): void {
    for (const stream of this.streams.values()) stream.close();
    this.streams.clear();
  }

  record(song: Sequence, input: InputType, value: unknown, at: Ticks): void {
    try {
      this.writing(song, () => {
        for (const listener of this.listeners.get(input) ?? [])
          pluginCalls.run(pluginOf(this.type.id), false, () => listener(value, at));
      });
    } catch (error) {
      // It would hold up the host again at every input, so it hears no more of this pass.
      if (error instanceof Hang) this.listeners.clear();
      throw error;
    }
  }

  private writing(song: Sequence, work: () => void): void {
    this.draft = song;
    try {
      work();
    } finally {
      this.draft = undefined;
    }
  }

  private bindingIn(song: Sequence): Binding {
    const binding = song.bindings.find((one) => one.id === this.bindingId);
    if (!binding) throw new Error(`${this.object.name} is no longer in the song`);
    return binding;
  }

  private locate(type: TrackType, at: Ticks): { song: Sequence; track: Track; time: Ticks } {
    const song = this.draft;
    if (!song) throw new Error('A recorder may write only while it is created or handles an input');
    const take = this.bindingIn(song).takes.find((one) => one.id === this.takeId);
    const track = take?.tracks.find((one) => one.type === type.id);
    if (!track) throw new Error(`${type.id} is not a track of ${this.type.id}`);
    let time = snapToFrame(Math.min(at, song.length), song.rate);
    while (time >= song.length) time = ticks(time - frames(1, song.rate));
    return { song, track, time: ticks(Math.max(time, this.from)) };
  }

  private writer(): TakeWriter {
    const writer: TakeWriter = {
      start: this.from,
      stream: (input, type) => {
        if (!input.pack) throw new Error(`${input.id} has no pack, so it can't be a stream`);
        const recorder = new StreamRecorder(this.object.name, {
          begin: (song, file, at) =>
            this.writing(song, () => {
              const { track, time } = this.locate(type, at);
              // A rewind may have gone back into what was copied for a late start.
              clearRange(track, { start: time, end: song.length });
              writer.begin(type, { file }, at, { offset: time });
            }),
          end: (song, at) => this.writing(song, () => writer.end(type, at)),
        });
        this.streams.set(input.id, recorder);
      },
      begin: (type, data, at, placement) => {
        const { song, track, time } = this.locate(type, at);
        const index = sectionIndex(track);
        const open = index.at(time);
        // A stamp can arrive after a later one, from another client; it then ends where that one starts.
        const end = index.sections[index.lastStarted(time) + 1]?.start ?? song.length;
        const section = createSection(type, { ...placement, start: time, end }, data);
        if (open?.start === time) delete track.sections[open.id];
        else if (open) track.sections[open.id] = clipSection(open, open.start, time);
        track.sections[section.id] = section;
      },
      amend: (type, at, change) => {
        const { track, time } = this.locate(type, at);
        const open = track.sections[sectionIndex(track).at(time)?.id ?? ''];
        if (open) change(open as Parameters<typeof change>[0]);
      },
      end: (type, at) => {
        const { song, track, time } = this.locate(type, at);
        const open = sectionIndex(track).at(time);
        if (!open) return;
        const end = Math.max(time, open.start + frames(1, song.rate));
        track.sections[open.id] = clipSection(open, open.start, end);
      },
    };
    return writer;
  }
}

function nextTakeName(binding: Binding): string {
  const numbers = binding.takes.map((take) => Number(/^Take (\d+)/.exec(take.name)?.[1] ?? 0));
  // Attempts at a take share its number.
  const count = binding.takes.filter((take) => !/^Take \d+, /.test(take.name)).length;
  return `Take ${Math.max(count, ...numbers) + 1}`;
}

/** Adds to a track what another take has in a range, on its track of the same type. */
export function copyTakeRange(source: Take | undefined, into: Track, start: number, end: number): void {
  const track = source?.tracks.find((one) => one.type === into.type);
  if (!track) return;
  for (const section of sectionIndex(track).between(start, end)) {
    const part = clipSection(section, start, end);
    if (!into.numbers) delete part.number;
    addSection(into, part);
  }
}

/** The kind of take that R records on an object, or undefined if it has none. */
export function recordableTake(composer: Composer, object: ObjectView): TakeType | undefined {
  const { takes } = composer.registry;
  // An object that only a nested song brings in has no binding of this song's to hold a take.
  const bound = composer.song.bindings.some(({ id }) => id === object.binding?.id);
  if (!bound || (object.take && unusable(object.take, takes.get(object.take.type)))) return undefined;
  const types = [...takes.values()].filter((type) => type.binding.id === object.type && type.createRecorder);
  return types.find((type) => type.id === object.take?.type) ?? types[0];
}

/** One recorder for each record-armed binding of the song, for a pass that begins at the composer's time. */
export function buildTakeRecorders(
  composer: Composer,
  isArmed: (object: ObjectView) => boolean,
): TakeRecorder[] {
  return composer.allObjects().flatMap((object) => {
    const type = recordableTake(composer, object);
    if (!type || !object.binding || !isArmed(object)) return [];
    return new TakeRecorder(object, object.binding.id, type, composer, composer.time);
  });
}

/**
 * Ends, in a draft, a take that is being recorded: closes the open sections at `reached`, and copies the rest
 * of the song from the take that was active.
 */
export function closeRecording(song: Sequence, binding: Binding, take: Take, reached: number): void {
  if (!take.recording) return;
  const { from, source: sourceId } = take.recording;
  const source = binding.takes.find((one) => one.id === sourceId);
  const lastStart = Math.max(from, ...take.tracks.map((track) => sectionIndex(track).starts.at(-1) ?? from));
  const stop = reached >= song.length ? song.length : snapToFrame(reached, song.rate);
  const until = clampTicks(Math.max(stop, lastStart + frames(1, song.rate)), from, song.length);
  for (const track of take.tracks) {
    for (const open of sectionIndex(track).between(until, Infinity)) {
      track.sections[open.id] = clipSection(open, open.start, until);
    }
    copyTakeRange(source, track, until, Infinity);
    healSeam(track, until);
  }
  delete take.recording;
}

/** The same for every take of a song. It needs no plugin, so it also mends a crash. */
export function closeRecordings(song: Sequence, reached: number): void {
  for (const binding of song.bindings) {
    for (const take of binding.takes) closeRecording(song, binding, take, reached);
  }
}
