import {
  type EditContext,
  EvalType,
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
  Composer,
  clampTicks,
  Hang,
  isArmed,
  type LiveState,
  markedRange,
  messageOf,
  pluginCalls,
  type Registry,
  refuseUnlessJson,
  type TakeRecorder,
  timecodeAt,
  ZERO,
} from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import type { Clipboard } from '../editing/clipboard';
import { mediaFile, mediaPath } from '../storage/media-paths';
import { ShowStore, type StoreServices } from '../storage/show-store';
import { writeShow } from '../storage/write-show';
import { LiveFile } from './live-file';
import { Playback } from './playback';
import { type Input, RecordingPass, songIn } from './recording-pass';
import { ShowDocument } from './show-document';
import { startTracer } from './tracer';

export interface SessionServices extends StoreServices {
  registry: Registry;
  /** Stops the plugins that have been reported as hung. */
  settlePlugins(): void;
  clock: ClockSource;
  audioLead(): Ticks;
  onPatches(patches: Patch[]): void;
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
  live: LiveState;
  pass: RecordingPass | undefined;
  clipboard: Clipboard | undefined;
  /** The clock times of the latest run of tempo taps. */
  taps: Ticks[] = [];
  plan: PassPlan | undefined;
  private composer: Composer;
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
    private readonly services: SessionServices,
  ) {
    const { registry, log } = services;
    this.composer = this.newComposer();
    this.document = new ShowDocument(show, registry, (patches) => {
      this.store.append(patches);
      services.onPatches(patches);
      this.playback.followEdit();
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
    const { composer, song } = this;
    const inSong = clampTicks(time, 0, song.length - 1);
    const { pass, unscaled } = this.playback.transport.playhead(at);
    try {
      pluginCalls.limited(() => {
        composer.load(this.show, song.id, this.live.objects);
        Object.assign(composer, { clock: at, pass, unscaled });
        composer.evaluate(inSong, inSong, EvalType.Jump);
      });
      return composer;
    } catch (error) {
      // It was stopped in the middle of a step.
      this.composer = this.newComposer();
      if (!(error instanceof Hang)) throw error;
      pluginCalls.report(error.plugin, error, true);
      this.services.settlePlugins();
      return this.worldAt(at, time);
    }
  }

  /** Applies an edit as one undo step. */
  edit(
    title: string,
    at: Ticks,
    recipe: (context: EditContext & { world: Composer }) => void,
    merge = false,
  ): void {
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

  isArmed(object: ObjectView): boolean {
    return isArmed(this.live, object, this.services.registry);
  }

  /** Feeds inputs to the live state and to the recorders: to both, or, if anything throws, to neither. */
  send(inputs: readonly Input[], at: Ticks): void {
    const before = this.live;
    try {
      for (const { type, object: id, value } of inputs) {
        const world = this.worldAt(at);
        const object = world.object(id)?.as(type.binding);
        if (!object) throw new Refusal(`${type.id} can't be sent to ${id}`);
        if (!type.apply) continue;
        const live = pluginCalls.limited(() => type.apply?.(value, object, world));
        refuseUnlessJson(live, [type.id, 'live']);
        this.setLive({ objects: { ...this.live.objects, [id]: live } });
      }
      const time = this.playback.position(at);
      // A cut that would land on a punch-in's out point belongs to what is not being recorded.
      if (snapToFrame(time, this.song.rate) < (this.playback.stopAt ?? Infinity))
        this.pass?.record(inputs, time);
    } catch (error) {
      this.setLive(before);
      throw error;
    }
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
    const recorders = buildTakeRecorders(this.worldAt(at, from), (object) => this.isArmed(object));
    if (recorders.length === 0) throw new Refusal('Nothing is armed; click the ● of what you want to record');
    this.store.markReached(from);
    try {
      this.pass = new RecordingPass(this.document, this.song.id, recorders, from, ({ object }, error) =>
        this.services.log.write('error', `${object.name} is not being recorded: ${messageOf(error)}`),
      );
    } catch (error) {
      this.store.markReached(null);
      throw error;
    }
    this.setLive({ objects: this.liveForPass(this.pass.recorders) });
    this.plan = plan;
    playback.stopAt = range && range.end < this.song.length ? range.end : undefined;
    this.reachedTimer = setInterval(() => this.store.markReached(playback.position()), REACHED_EVERY_MS);
    if (playback.anchor.loop) playback.transport.setLoop(null);
    const rolling =
      !range && playback.anchor.speed === 1 && preroll === 0 && playback.position(at) < this.song.length;
    if (!rolling) playback.seek(ticks(from - preroll));
    playback.play();
  }

  /** Takes back the pass's last cut, and with it whatever that put on program during the count-in. */
  undoCut(pass: RecordingPass): void {
    pass.undoCut();
    this.worldAt(this.services.clock.now());
    this.setLive({ objects: this.liveForPass(pass.recorders) });
  }

  /** Also pauses, back where the pass began. */
  stopRecording(at: Ticks): void {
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
    const rebase = (media: string): string => mediaPath(path, mediaFile(old.path, media));
    writeShow(path, {
      ...this.show,
      media: this.show.media.map((media) => ({ ...media, path: rebase(media.path) })),
    });
    // A file just written has nothing to recover, so no command can come in between.
    this.store = (await ShowStore.open(path, this.services)).store;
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
    this.stopTracer?.();
    this.playback.close();
    this.liveFile.write();
    await this.store.close();
  }

  private liveForPass(recorders: readonly TakeRecorder[]): LiveState['objects'] {
    const objects = { ...this.live.objects };
    for (const { type, object } of recorders) {
      try {
        if (!type.liveForPass) continue;
        const live = type.liveForPass(object.live);
        refuseUnlessJson(live, ['live']);
        objects[object.id] = live;
      } catch (error) {
        this.services.log.write('error', `${type.id} failed: ${messageOf(error)}`);
      }
    }
    return objects;
  }

  private newComposer(): Composer {
    const { registry, log } = this.services;
    return new Composer(registry, {
      trace: (text) => log.write('trace', `${timecodeAt(this.song, this.composer.time)} ${text}`),
    });
  }

  private openLiveFile(): LiveFile {
    return new LiveFile(this.services.home, this.store.path, () => ({
      live: this.live,
      song: this.song.id,
      position: this.pass?.from ?? this.playback.position(),
      pass: this.playback.transport.playhead().pass,
    }));
  }

  private changed(): void {
    this.liveFile.touch();
    this.services.onChange();
  }
}
