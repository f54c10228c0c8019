import {
  Composer,
  type EditContext,
  EvalType,
  type ObjectView,
  Refusal,
  type Sequence,
  type Show,
  snapToFrame,
  type Ticks,
  ticks,
} from '@sequoia/sdk';
import {
  buildTakeRecorders,
  type ClockSource,
  clampTicks,
  isArmed,
  type LiveState,
  timecodeAt,
  ZERO,
} from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import { mediaFile, mediaPath } from '../storage/media-paths';
import { ShowStore, type StoreServices } from '../storage/show-store';
import { writeShow } from '../storage/write-show';
import { LiveFile } from './live-file';
import { Playback } from './playback';
import { type Input, RecordingPass, songIn } from './recording-pass';
import { ShowDocument } from './show-document';
import { startTracer } from './tracer';

export interface SessionServices extends StoreServices {
  clock: ClockSource;
  audioLead(): Ticks;
  onPatches(patches: Patch[]): void;
}

/** After a crash, a pass ends at most this long before the playhead was. No cut is ever lost. */
const REACHED_EVERY_MS = 250;

/** One open show: its document, its playback, its live state and the pass being recorded. */
export class Session {
  readonly document: ShowDocument;
  readonly playback: Playback;
  live: LiveState;
  pass: RecordingPass | undefined;
  private readonly composer: Composer;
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
    this.composer = new Composer(registry, {
      trace: (text) => log.write('trace', `${timecodeAt(this.song, this.composer.time)} ${text}`),
    });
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
          if (!this.pass) return false;
          this.stopRecording(at);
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
    composer.load(this.show, song.id, this.live.objects);
    Object.assign(composer, { clock: at, pass, unscaled });
    composer.evaluate(inSong, inSong, EvalType.Jump);
    return composer;
  }

  /** Applies an edit as one undo step. */
  edit(title: string, at: Ticks, recipe: (context: EditContext & { world: Composer }) => void): void {
    const world = this.worldAt(at);
    const change = this.document.change(
      (show) => recipe({ world, show, song: songIn(show, this.song.id) }),
      (after) => this.pass?.guard(after),
    );
    this.document.remember(title, change);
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
        if (type.apply)
          this.setLive({ objects: { ...this.live.objects, [id]: type.apply(value, object, world) } });
      }
      this.pass?.record(inputs, this.playback.position(at));
    } catch (error) {
      this.setLive(before);
      throw error;
    }
  }

  refuseWhileRecording(what: string): void {
    if (this.pass) throw new Refusal(`${this.pass.name} is being recorded; stop it to ${what}`);
  }

  /** Where R would start a pass. */
  recordPoint(at: Ticks): Ticks {
    const position = snapToFrame(Math.max(0, this.playback.position(at)), this.song.rate);
    return position >= this.song.length ? ZERO : position;
  }

  startRecording(at: Ticks, preroll: Ticks): void {
    this.refuseWhileRecording('start another');
    const { playback } = this;
    const from = this.recordPoint(at);
    const recorders = buildTakeRecorders(this.worldAt(at, from), (object) => this.isArmed(object));
    if (recorders.length === 0) throw new Refusal('Nothing is armed; click the ● of what you want to record');
    const objects = { ...this.live.objects };
    for (const { type, object } of recorders)
      if (type.liveForPass) objects[object.id] = type.liveForPass(object.live);
    this.store.markReached(from);
    try {
      this.pass = new RecordingPass(this.document, this.song.id, recorders, from);
    } catch (error) {
      this.store.markReached(null);
      throw error;
    }
    this.setLive({ objects });
    this.reachedTimer = setInterval(() => this.store.markReached(playback.position()), REACHED_EVERY_MS);
    if (playback.anchor.loop) playback.transport.setLoop(null);
    const rolling = playback.anchor.speed === 1 && preroll === 0 && playback.position(at) < this.song.length;
    if (!rolling) playback.seek(ticks(from - preroll));
    playback.play();
  }

  /** Also pauses, back where the pass began. */
  stopRecording(at: Ticks): void {
    const { pass, playback } = this;
    pass?.finish(playback.position(at));
    playback.pause(at);
    if (!pass) return;
    this.pass = undefined;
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
