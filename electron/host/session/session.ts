import {
  type EditContext,
  type ObjectView,
  Refusal,
  type Sequence,
  type Show,
  snapToFrame,
  type Ticks,
  type TimeRange,
  ticks,
} from '@sequoia/sdk';
import {
  buildTakeRecorders,
  type ClockSource,
  type Composer,
  checkPacked,
  type Instant,
  instantAt,
  isArmed,
  type LiveState,
  markedRange,
  messageOf,
  type Registry,
  ZERO,
} from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import type { Clipboard } from '../editing/clipboard';
import { withFile } from '../file-errors';
import { Rewinder } from '../rewind/rewinder';
import { mediaFile, mediaPath } from '../storage/media-paths';
import { ShowStore, type StoreServices } from '../storage/show-store';
import { writeShow } from '../storage/write-show';
import { Streams } from '../streams/streams';
import { applyInputs, type Input } from './inputs';
import { LiveFile } from './live-file';
import { Lookout } from './lookout';
import { Playback } from './playback';
import { RecordingPass, songIn } from './recording-pass';
import { ShowDocument } from './show-document';
import { startTracer } from './tracer';

export interface SessionServices extends StoreServices {
  registry: Registry;
  /** Stops the plugins that have been reported as hung. */
  settlePlugins(): void;
  clock: ClockSource;
  audioLead(): Ticks;
  onPatches(patches: Patch[]): void;
  /** A stream has grown, or has been read. */
  onStreams(): void;
}

export interface PassPlan {
  preroll: Ticks;
  /** Records this and nothing else; by default, from the playhead on. */
  range?: TimeRange;
  /** Starts another pass over the range each time that one ends. */
  repeat?: boolean;
}

/** After a crash, a pass ends at most this long before the playhead was. No cut is ever lost. */
const REACHED_EVERY_MS = 250;

/** One open show: its document, its playback, its live state and the pass being recorded. */
export class Session {
  readonly document: ShowDocument;
  readonly playback: Playback;
  readonly rewinder: Rewinder;
  readonly streams: Streams;
  closed = false;
  live: LiveState;
  pass: RecordingPass | undefined;
  clipboard: Clipboard | undefined;
  /** The clock times of the latest run of tempo taps. */
  taps: Ticks[] = [];
  plan: PassPlan | undefined;
  private readonly lookout: Lookout;
  private liveFile: LiveFile;
  private reachedTimer: NodeJS.Timeout | undefined;
  private stopTracer: (() => void) | undefined;

  static async open(path: string, services: SessionServices): Promise<Session> {
    const { store, show } = await ShowStore.open(path, services);
    return new Session(store, show, services);
  }

  private constructor(
    public store: ShowStore,
    show: Show,
    readonly services: SessionServices,
  ) {
    const { registry, log } = services;
    this.lookout = new Lookout(services);
    this.document = new ShowDocument(show, registry, (patches) => {
      this.store.append(patches);
      services.onPatches(patches);
      this.playback.followEdit();
      this.rewinder.follow();
    });
    this.liveFile = this.openLiveFile();
    const restored = this.liveFile.read();
    this.live = restored.live;
    this.playback = new Playback(
      {
        ...services,
        show: () => this.show,
        onChange: () => this.changed(),
        onEnd: (at) => {
          const { plan } = this;
          if (!plan) return false;
          try {
            this.stopRecording(at);
            if (plan.repeat) this.startRecording(at, plan);
          } catch (error) {
            log.write('error', `Recording has stopped: ${messageOf(error)}`);
          }
          return true;
        },
      },
      restored,
    );
    this.rewinder = new Rewinder(this, services);
    this.streams = new Streams(this);
    this.followTracing();
  }

  get show(): Show {
    return this.document.show;
  }

  get song(): Sequence {
    return this.playback.song;
  }

  /** The show at a clock time; or, with `time`, as it would be then with the playhead there. */
  worldAt(at: Ticks, time: Ticks = this.playback.position(at)): Composer {
    return this.lookout.at(this.show, this.live.objects, { ...this.instantAt(at), position: time });
  }

  /** Applies an edit as one undo step. */
  edit(
    title: string,
    at: Ticks,
    recipe: (context: EditContext & { world: Composer }) => void,
    merge = false,
  ): void {
    this.rewinder.letGo(at);
    const world = this.worldAt(at);
    const change = this.document.change(
      (show) => recipe({ world, show, song: songIn(show, this.song.id) }),
      (after) => this.pass?.guard(after),
    );
    this.document.remember(title, change, merge);
  }

  setLive(change: Partial<LiveState>): void {
    this.live = { ...this.live, ...change };
    this.changed();
  }

  isArmed(object: ObjectView, world: Composer): boolean {
    return isArmed(this.live, object, world);
  }

  /**
   * Feeds inputs to the live state, the recorders and the history: to all, or, if anything throws, to none.
   * A cut ends a rewind, which hears no other input.
   */
  send(inputs: readonly Input[], at: Ticks): void {
    const dense = inputs.flatMap(({ type, object, value }) => {
      if (!type.pack) return [];
      this.streams.check(type, object);
      return { input: type.id, object, packed: checkPacked(type.pack(value)) };
    });
    this.sendSparse(
      inputs.filter(({ type }) => !type.pack),
      at,
    );
    for (const { input, object, packed } of dense) this.streams.hear(input, object, packed, at);
  }

  private sendSparse(inputs: readonly Input[], at: Ticks): void {
    const { rewinder, pass } = this;
    const { registry } = this.services;
    const cuts = inputs.some(({ type }) => registry.switchers.get(type.binding.id)?.cutInput === type);
    if (cuts) rewinder.letGo(at);
    if (rewinder.rewinding || inputs.length === 0) return;
    const instant = this.instantAt(at);
    const objects = applyInputs(inputs, this.live.objects, (live) =>
      this.lookout.at(this.show, live, instant),
    );
    const { history } = rewinder;
    // A cut that would land on a punch-in's out point belongs to what is not being recorded.
    if (snapToFrame(instant.position, this.song.rate) < (this.playback.stopAt ?? Infinity))
      pass?.record(inputs, instant.position, history.tapeAt(at));
    const past = inputs.map(({ type, object, value }) => ({
      type: type.id,
      object,
      value,
      take: pass?.takeOf(object),
    }));
    history.noteInputs(at, { ...instant, inputs: past, revision: registry.revision });
    history.noteLive(
      at,
      objects,
      inputs.every(({ type }) => type.continuous),
    );
    if (objects !== this.live.objects) this.setLive({ objects });
    if (cuts && rewinder.reel?.on === 'program') rewinder.endReplay();
  }

  refuseWhileRecording(what: string): void {
    if (this.pass) throw new Refusal(`${this.pass.name} is being recorded; stop it to ${what}`);
  }

  /** In to out, or else the whole song. */
  loopRange(): TimeRange {
    return markedRange(this.live, this.song) ?? { start: ZERO, end: this.song.length };
  }

  /** Where R would start a pass. */
  recordPoint(at: Ticks): Ticks {
    const position = snapToFrame(Math.max(0, this.playback.position(at)), this.song.rate);
    return position >= this.song.length ? ZERO : position;
  }

  startRecording(at: Ticks, plan: PassPlan): void {
    const { preroll, range } = plan;
    this.refuseWhileRecording('start another');
    const { playback } = this;
    const from = range?.start ?? this.recordPoint(at);
    const world = this.worldAt(at, from);
    const recorders = buildTakeRecorders(world, (object) => this.isArmed(object, world));
    if (recorders.length === 0) throw new Refusal('Nothing is armed; click the ● of what you want to record');
    this.store.markReached(from);
    try {
      this.pass = new RecordingPass(
        this.document,
        this.song.id,
        recorders,
        from,
        (name) => this.streams.recorded.create(name),
        ({ object }, error) =>
          this.services.log.write('error', `${object.name} is not being recorded: ${messageOf(error)}`),
      );
    } catch (error) {
      this.store.markReached(null);
      throw error;
    }
    this.setLiveFor(this.pass);
    this.plan = plan;
    playback.stopAt = range && range.end < this.song.length ? range.end : undefined;
    this.reachedTimer = setInterval(() => this.notePassProgress(), REACHED_EVERY_MS);
    if (playback.anchor.loop) playback.transport.setLoop(null);
    const rolling =
      !range && playback.anchor.speed === 1 && preroll === 0 && playback.position(at) < this.song.length;
    if (!rolling) playback.seek(ticks(from - preroll));
    playback.speed = 1;
    playback.play();
    const now = this.services.clock.now();
    this.pass.tape = this.rewinder.history.tapeAt(now);
    this.streams.repeat(now);
  }

  /** Takes back the pass's last cut, and with it whatever that put on program during the count-in. */
  undoCut(pass: RecordingPass): void {
    pass.undoCut(this.rewinder.history.tapeAt(this.services.clock.now()));
    this.worldAt(this.services.clock.now());
    this.setLiveFor(pass);
  }

  /** Also pauses, back where the pass began. */
  stopRecording(at: Ticks): void {
    this.rewinder.letGo(at);
    const { pass, playback } = this;
    pass?.finish(ticks(Math.min(playback.position(at), playback.stopAt ?? Infinity)));
    playback.pause(at);
    if (!pass) return;
    this.pass = undefined;
    this.plan = undefined;
    playback.stopAt = undefined;
    clearInterval(this.reachedTimer);
    this.store.markReached(null);
    playback.seek(pass.from);
  }

  /** Carries on in another file, with the same history. The old file keeps what it had. */
  async moveTo(path: string): Promise<void> {
    const old = this.store;
    const moved = withFile(path, () => this.streams.recorded.saveBeside(path));
    const rebase = (media: string): string => {
      const file = mediaFile(old.path, media);
      return mediaPath(path, moved.get(file) ?? file);
    };
    writeShow(path, {
      ...this.show,
      media: this.show.media.map((media) => ({ ...media, path: rebase(media.path) })),
    });
    // A file just written has nothing to recover, so no command can come in between.
    this.store = (await ShowStore.open(path, this.services)).store;
    this.streams.recorded.follow(moved);
    this.document.rebaseMedia(rebase);
    this.liveFile.write();
    this.liveFile = this.openLiveFile();
    this.changed();
    await old.close();
  }

  /** Starts or stops tracing, as the log says. */
  followTracing(): void {
    this.stopTracer?.();
    this.stopTracer = undefined;
    if (!this.services.log.tracing) return;
    this.stopTracer = startTracer(this.services, (composer) => {
      composer.load(this.show, this.song.id, this.live.objects);
      return this.playback.anchor;
    });
  }

  async close(): Promise<void> {
    this.stopRecording(this.services.clock.now());
    this.closed = true;
    this.rewinder.close();
    this.stopTracer?.();
    this.playback.close();
    this.liveFile.write();
    await Promise.all([this.store.close(), this.streams.close()]);
  }

  instantAt(at: Ticks): Instant {
    const { playback } = this;
    return { ...instantAt(playback.anchor, at), song: this.song.id, position: playback.position(at) };
  }

  private setLiveFor(pass: RecordingPass): void {
    const { log } = this.services;
    const objects = pass.liveForPass(this.live.objects, (type, error) =>
      log.write('error', `${type} failed: ${messageOf(error)}`),
    );
    this.setLive({ objects });
  }

  private notePassProgress(): void {
    const { rewinder, playback } = this;
    // A crash in a rewind closes the take where the rewind began.
    if (rewinder.rewinding) return;
    this.store.markReached(playback.position());
    this.pass?.forgetBefore(rewinder.history.startAt(this.services.clock.now()));
  }

  private openLiveFile(): LiveFile {
    return new LiveFile(this.services.home, this.store.path, () => ({
      live: this.live,
      song: this.song.id,
      position: this.pass?.from ?? this.playback.position(),
      pass: this.playback.transport.playhead().pass,
      seen: this.instantAt(this.services.clock.now()).pass,
      behind: this.playback.anchor.behind ?? ZERO,
    }));
  }

  private changed(): void {
    this.liveFile.touch();
    // Playback reports its first position before there is a rewinder.
    this.rewinder?.follow();
    this.services.onChange();
  }
}
