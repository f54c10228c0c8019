import { createDraft, finishDraft, freeze, produce } from 'immer';
import { z } from 'zod';
import type { ListedCut } from '../cuts/gallery';
import { listedCuts } from '../cuts/listed-cuts';
import { cueOf } from '../device/cue-of';
import type { Device } from '../device/device-builder';
import type { Cue } from '../device/driver';
import { Composer } from '../evaluate/composer';
import { EvalType } from '../evaluate/eval-template';
import type { ObjectView, World } from '../evaluate/world';
import { formatsOf } from '../exchange/formats';
import { type Answers, Questions } from '../exchange/questions';
import { runDescriber, runExporter, runImporter } from '../exchange/run-formats';
import { extensionOf, handlersOf, handlerThatAccepts } from '../media/file-kinds';
import { pack, unpack } from '../media/pack';
import type { FileContents } from '../media/readings';
import { runReaders } from '../media/run-readers';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  type Given,
  type Placement,
} from '../model/create';
import { type Id, newId, playingTracks, type Section, type Sequence, type Show } from '../model/show';
import type { EditContext } from '../plugin/command';
import type { Plugin } from '../plugin/custom-builder';
import { goesOn, Registry } from '../plugin/registry';
import type { BindingType, InputType, TrackType } from '../plugin/types';
import { checkPacked, type StreamSample } from '../record/stream';
import { buildTakeRecorders, closeRecordings, type TakeRecorder } from '../record/take-recorder';
import { Refusal } from '../refusal';
import { frameAt, frames, snapToFrame } from '../time/rate';
import { clampTicks, seconds, type Ticks, ticks } from '../time/ticks';
import { SteppedClock } from '../transport/clock';
import { Player } from '../transport/player';
import { Transport } from '../transport/transport';
import { DriverBench } from './driver-bench';
import { MemoryStreams } from './memory-streams';
import { plainRig } from './plain-rig';

const STEP = seconds(1 / 60);

const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

const companionIn =
  (companions: Record<string, Uint8Array>) =>
  (path: string): Uint8Array => {
    const found = Object.hasOwn(companions, path) ? companions[path] : undefined;
    if (!found) throw new Refusal(`it needs ${path} beside it`);
    return found;
  };

/**
 * A show of one song, on a clock that moves only in `play`. It evaluates, fires and records with the app's
 * own code. Where the app would switch off a template that throws, this throws.
 */
export class Rehearsal {
  /** The one-shots that have fired, in order. */
  readonly cues: Cue[] = [];
  /** What drivers have given to `log`, in order. */
  readonly log: string[] = [];

  private readonly registry = new Registry();
  private readonly streams = new MemoryStreams();
  private readonly clock = new SteppedClock();
  private readonly composer = new Composer(this.registry, {
    onOneShot: ({ track, section, missed }) => void (missed || this.cues.push(cueOf(track, section))),
  });
  private readonly player = new Player(this.composer);
  private readonly drivers = new DriverBench({
    log: (text) => this.log.push(text),
    // As in the app, a driver's input arrives after the call that it was sent from.
    input: (...input) => this.arriving.push(input),
  });
  private readonly arriving: [InputType, Id, unknown][] = [];
  private readonly transport: Transport;
  private show: Show;
  private live: Readonly<Record<Id, unknown>> = {};
  private recorders: readonly TakeRecorder[] = [];

  /** The song is three minutes long, at 30 fps and 120 bpm, unless `song` says otherwise. */
  constructor(song: Partial<Sequence> = {}) {
    this.registry.streams = this.streams;
    const created = createSong('Song', song);
    this.show = freeze({ name: 'Rehearsal', media: [], objects: [], songs: [created] }, true);
    this.transport = new Transport(this.clock, created.id);
    this.step();
  }

  /** The show as it is now. */
  get world(): World {
    return this.composer;
  }

  /** Runs a main entry under its manifest's id, and returns its handles. Load those it builds on first. */
  load<Handles>(id: string, plugin: Plugin<Handles>): Handles {
    return this.registry.add(id, plugin);
  }

  /** Runs the device entry of a loaded plugin, with outputs armed. Its drivers really send, until `close`. */
  drive<Handles>(id: string, device: Device<Handles>, options: { password?: string } = {}): void {
    this.drivers.add(device, this.registry.handlesOf(id), options.password);
    this.step();
  }

  /**
   * Adds an object to the song. Its `state` follows the playhead. For a track type that is bound to
   * nothing, give the track type's `binding`.
   */
  addObject<Data, State extends object, Live>(
    type: BindingType<Data, State, Live>,
    data?: Given<NoInfer<Data>>,
  ): ObjectView<Data, State, Live> {
    const object = type.objectless ? undefined : createObject<Data>(type, type.title, data);
    const binding = createBinding(object ?? type);
    this.edit(({ show, song }) => {
      if (object) show.objects.push(object);
      song.bindings.push(binding);
    });
    const view = this.composer.object(object?.id ?? binding.id)?.as(type);
    if (!view) throw new Error(`${type.id} is not a type of a plugin that this rehearsal has loaded`);
    return view;
  }

  /** Adds a section to the object's last playing track of a type, and first the track if there is none. */
  addSection<Data>(
    object: ObjectView,
    track: TrackType<Data>,
    placement: Placement,
    data?: Given<NoInfer<Data>>,
  ): Section<Data> {
    if (!goesOn(track, object)) throw new Error(`A ${track.id} track can't be on a ${object.type}`);
    const section = createSection<Data>(track, placement, data);
    this.edit(({ song }) => {
      const binding = song.bindings.find(({ id }) => id === object.binding?.id);
      if (!binding) throw new Error(`${object.name} is not in the song`);
      const present = playingTracks(binding).findLast(({ type }) => type === track.id);
      if (present) present.sections[section.id] = section;
      else binding.tracks.push(createTrack(track, [section]));
    });
    return section;
  }

  /** Adds a file to `show.media` and runs its readers, so that `world.read` has it. `companions` are by path. */
  async addMedia(name: string, bytes: Uint8Array, companions: Record<string, Uint8Array> = {}): Promise<Id> {
    const id = newId();
    const file = await runReaders(this.registry, name, bytes, companionIn(companions));
    this.registry.readings.set(id, unpack(pack(file)) as FileContents);
    this.edit(({ show }) => void show.media.push({ id, path: name }));
    return id;
  }

  /** Why a reader failed on a file, if one did. */
  mediaProblem(id: Id): string | undefined {
    return this.registry.readings.problem(id);
  }

  /** Has a media handler place an added file at the playhead, as if dropped on `object`. Returns its notes. */
  placeMedia(id: Id, object?: ObjectView): string[] {
    const path = this.show.media.find((one) => one.id === id)?.path;
    if (path === undefined) throw new Error(`The show has no file ${id}`);
    const name = path.replace(/\.[^.]*$/, '');
    const media = { id, name, extension: extensionOf(path), duration: null, problem: this.mediaProblem(id) };
    const handler = handlerThatAccepts(handlersOf(this.registry, path), media, this.composer);
    if (!handler) throw new Refusal(media.problem ?? 'no plugin has a use for it');
    const { rate } = this.composer.song;
    const at = frames(frameAt(this.position, rate), rate);
    const notes: string[] = [];
    this.edit((context) =>
      handler.place(media, { ...context, at, object, notify: (text) => void notes.push(text) }),
    );
    return notes;
  }

  /** Gives the song a rig of cameras that have no pictures, for `import` and `export`. Call it once. */
  addCameras(...cameras: string[]): void {
    this.addObject(this.load('rehearsal', plainRig), { cameras });
  }

  /** Imports a file by its extension, and returns the notes. `answers` are by the question's id, such as `rate`. */
  async import(
    name: string,
    content: string | Uint8Array,
    { answers = {}, companions = {} }: { answers?: Answers; companions?: Record<string, Uint8Array> } = {},
  ): Promise<string[]> {
    const importer = formatsOf(this.registry, 'importers', extensionOf(name)).at(-1)?.handler;
    if (!importer) throw new Error(`No loaded plugin imports ${name}`);
    const bytes = bytesOf(content);
    const notes = new Set<string>();
    const note = (text: string): void => void notes.add(text);
    const show = createDraft(this.show) as Show;
    await runImporter(
      importer,
      { name, bytes, companion: companionIn(companions) },
      { world: this.composer, show, newShow: false, questions: new Questions(answers, note), note },
    );
    this.show = finishDraft(show);
    this.step();
    return [...notes];
  }

  /** What an importer's `describe` gives `sequoia inspect`. */
  async inspect(name: string, content: string | Uint8Array): Promise<Record<string, unknown>> {
    const importer = formatsOf(this.registry, 'importers', extensionOf(name)).at(-1)?.handler;
    if (!importer?.describe) throw new Error(`No loaded plugin describes ${name}`);
    return runDescriber(importer, { name, bytes: bytesOf(content), companion: companionIn({}) }, () => {});
  }

  /** What the exporter of an extension writes: one file, unless it splits the song. */
  async export(
    extension: string,
    {
      language = 'en',
      stills,
    }: { language?: string; stills?: (time: Ticks, width: number) => Uint8Array } = {},
  ): Promise<{ files: (string | Uint8Array)[]; notes: string[] }> {
    const exporter = formatsOf(this.registry, 'exporters', extension).at(-1)?.handler;
    if (!exporter) throw new Error(`No loaded plugin exports ${extension}`);
    const notes = new Set<string>();
    const files = await runExporter(exporter, this.composer, {
      language,
      note: (text) => void notes.add(text),
      draw: async (times, width) => (stills ? times.map((time) => stills(time, width)) : []),
    });
    return { files, notes: [...notes] };
  }

  /** The shot list, as exporters are given it. */
  cuts(): ListedCut[] {
    return listedCuts(this.composer);
  }

  /** Changes the show as an edit command would: to mute a track, say, or to add a take. */
  edit(change: (context: EditContext) => void): void {
    this.change((show, song) => change({ world: this.composer, show, song }));
    this.step();
  }

  /** Plays for a stretch of the clock, at 60 steps a second, and pauses. A negative speed is reverse. */
  play(duration: Ticks, speed = 1): void {
    if (!(duration >= 0 && Number.isFinite(duration * speed)))
      throw new Error('Play for a finite duration of 0 or more; for reverse, give a negative speed');
    this.transport.play(speed);
    this.step();
    for (let left: number = duration; left > 0; left -= STEP) {
      this.clock.advance(ticks(Math.min(STEP, left)));
      this.step();
    }
    this.transport.pause(this.clock.now(), this.position);
    this.step();
  }

  /** Jumps, which fires nothing and begins a new pass. */
  seek(time: Ticks): void {
    this.move(time, EvalType.Jump);
  }

  /** Like `seek`, but templates and drivers are told `Scrub`. */
  scrub(time: Ticks): void {
    this.move(time, EvalType.Scrub);
  }

  /** Sends an input, as an operator or a device would. */
  input<Value>(type: InputType<Value>, object: ObjectView, value: NoInfer<Value>): void {
    this.send(type as InputType, object.id, value);
    this.step();
  }

  /** Runs a command of a loaded plugin. What it throws, such as a `Refusal`, is thrown on. */
  run(id: string, args: object = {}): void {
    const command = this.registry.commands.get(id);
    if (!command) throw new Error(`There is no command "${id}"`);
    const parsed = (command.args ?? z.strictObject({})).parse(args);
    if (command.kind === 'edit') this.edit((context) => command.run(parsed, context));
    else {
      const inputs: [InputType, Id, unknown][] = [];
      const input = (type: InputType, object: Id, value: unknown): void =>
        void inputs.push([type, object, value]);
      command.run(parsed, { world: this.composer, input });
      this.arriving.push(...inputs);
      this.step();
    }
  }

  /**
   * Records a pass from the playhead on every object that can be recorded, while `perform` plays and sends
   * inputs. Each object's `take` is then the new one, and the playhead is back where the pass began.
   */
  record(perform: () => void): void {
    if (this.recorders.length > 0) throw new Error('A pass is being recorded already');
    const from = snapToFrame(this.position, this.composer.song.rate);
    if (from !== this.position) this.seek(from);
    const recorders = buildTakeRecorders(this.composer, () => true);
    if (recorders.length === 0) throw new Error('No object of the song has a take type with a recorder');
    for (const recorder of recorders) this.change((_, song) => recorder.open(song));
    for (const { type, object } of recorders)
      if (type.liveForPass) this.live = { ...this.live, [object.id]: type.liveForPass(object.live) };
    this.recorders = recorders;
    try {
      for (const recorder of recorders) {
        for (const id of recorder.streams.keys())
          this.recordSample(
            recorder,
            id,
            this.composer.liveStream(recorder.object.id, { id })?.samples.at(-1),
          );
      }
      this.step();
      perform();
    } finally {
      for (const recorder of recorders) recorder.closeStreams();
      this.recorders = [];
      this.change((_, song) => closeRecordings(song, this.position));
    }
    this.seek(from);
  }

  /** Disarms the drivers and disposes of them. */
  close(): void {
    this.drivers.close();
  }

  private get position(): Ticks {
    return clampTicks(this.transport.playhead().position, 0, this.composer.song.length);
  }

  private move(time: Ticks, type: EvalType): void {
    if (this.recorders.length > 0) throw new Error("The playhead can't jump while a pass is recorded");
    this.transport.seek(clampTicks(time, 0, this.composer.song.length), undefined, type === EvalType.Scrub);
    this.step(type);
  }

  private change(recipe: (show: Show, song: Sequence) => void): void {
    this.show = produce(this.show, (show: Show) => void recipe(show, show.songs[0] as Sequence));
  }

  private send(type: InputType, id: Id, given: unknown): void {
    const value = type.value.parse(given);
    const object = this.composer.object(id)?.as(type.binding);
    if (!object) throw new Error(`${type.id} can't be sent to ${id}`);
    const recorder = this.recorders.find((one) => one.object.id === id);
    if (type.pack) {
      const sample = this.streams.hear(id, type.id, checkPacked(type.pack(value)), this.composer.clock);
      this.recordSample(recorder, type.id, sample);
      return;
    }
    if (type.apply) this.live = { ...this.live, [id]: type.apply(value, object, this.composer) };
    if (recorder) this.change((_, song) => recorder.record(song, type, value, this.position));
  }

  private recordSample(
    recorder: TakeRecorder | undefined,
    input: string,
    sample: StreamSample | undefined,
  ): void {
    if (!sample) return;
    recorder?.streams.get(input)?.add(sample, this.position, {
      change: (write) => this.change((_, song) => write(song)),
      createFile: (name) => {
        const file = this.streams.createFile();
        this.change(({ media }) => media.push({ id: file.media, path: `${name}.samples` }));
        return file;
      },
    });
  }

  private evaluate(): void {
    const { composer, transport } = this;
    composer.load(this.show, transport.anchor.song, this.live);
    this.player.step(transport.anchor, this.clock.now());
    for (const { id, binding } of composer.allObjects()) {
      for (const item of [{ id }, ...(binding ? playingTracks(binding) : [])]) {
        const fault = composer.faultOf(item.id);
        if (fault) throw new Error(fault);
      }
    }
  }

  /** `type` is what drivers are told: a seek's own, and otherwise `Play`. */
  private step(type: EvalType = EvalType.Play): void {
    const fired = this.cues.length;
    this.evaluate();
    for (const input of this.arriving.splice(0)) {
      this.send(...input);
      this.evaluate();
    }
    this.drivers.step(this.composer, type, this.cues.slice(fired));
  }
}
