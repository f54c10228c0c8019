import {
  type EditContext,
  type ObjectView,
  Refusal,
  type Sequence,
  type Show,
  snapToFrame,
  type Ticks,
  type TimeRange,
} from '@sequoia/sdk';
import {
  type ClockSource,
  type Composer,
  checkPacked,
  type Instant,
  instantAt,
  isArmed,
  type LiveState,
  markedRange,
  type Registry,
  ZERO,
} from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import type { Clipboard } from '../editing/clipboard';
import { withFile } from '../file-errors';
import { Rewinder } from '../rewind/rewinder';
import { ShowMode } from '../show-mode/show-mode';
import { mediaFile, mediaPath } from '../storage/media-paths';
import { ShowStore, type StoreServices } from '../storage/show-store';
import { writeShow } from '../storage/write-show';
import { copySamples } from '../streams/copy-samples';
import { Streams } from '../streams/streams';
import { applyInputs, type Input } from './inputs';
import { LiveFile } from './live-file';
import { Lookout } from './lookout';
import { Playback } from './playback';
import { Recording } from './recording';
import { type RecordingPass, songIn } from './recording-pass';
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

/** One open show: its document, its playback, its live state and the pass being recorded. */
export class Session {
  readonly document: ShowDocument;
  readonly playback: Playback;
  readonly recording = new Recording(this);
  readonly showMode: ShowMode;
  readonly rewinder: Rewinder;
  readonly streams: Streams;
  closed = false;
  live: LiveState;
  clipboard: Clipboard | undefined;
  /** The clock times of the latest run of tempo taps. */
  taps: Ticks[] = [];
  private readonly lookout: Lookout;
  private liveFile: LiveFile;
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
    const { registry } = services;
    this.lookout = new Lookout(services);
    this.document = new ShowDocument(show, registry, (patches) => {
      this.store.append(patches);
      services.onPatches(patches);
      this.playback.followEdit();
      this.rewinder.follow();
    });
    this.document.guard = () => this.showMode.refuseEdit();
    this.liveFile = this.openLiveFile();
    const restored = this.liveFile.read();
    this.live = restored.live;
    this.showMode = new ShowMode(this, restored.pulse, () => this.liveFile.write());
    this.playback = new Playback(
      {
        ...services,
        show: () => this.show,
        onChange: () => this.changed(),
        onEnd: (at) => this.recording.reachEnd(at),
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

  get pass(): RecordingPass | undefined {
    return this.recording.pass;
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
      (after, patches) => this.pass?.guard(after, patches),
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
      this.lookout.again(this.show, live, instant),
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

  /** Carries on in another file, with the same history. The old file keeps what it had. */
  async moveTo(path: string): Promise<void> {
    this.showMode.refuseEdit();
    const old = this.store;
    const { recorded } = this.streams;
    const copied = await copySamples(
      old.path,
      this.show.media.filter(({ id }) => !recorded.hasFailed(id)),
      path,
      this.services.log,
    );
    // The show has gone on while they were copied.
    this.showMode.refuseEdit();
    this.refuseWhileRecording('save under another name');
    const moved = new Map([...copied, ...withFile(path, () => recorded.saveBeside(path))]);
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
    recorded.follow(moved);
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
    this.recording.stop(this.services.clock.now());
    this.showMode.close();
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

  private openLiveFile(): LiveFile {
    return new LiveFile(this.services.home, this.store.path, () => ({
      live: this.live,
      song: this.song.id,
      position: this.pass?.from ?? this.playback.position(),
      pass: this.playback.transport.playhead().pass,
      seen: this.instantAt(this.services.clock.now()).pass,
      behind: this.playback.anchor.behind ?? ZERO,
      pulse: this.showMode.pulse,
    }));
  }

  private changed(): void {
    this.liveFile.touch();
    // Playback reports its first position before there is a rewinder.
    this.rewinder?.follow();
    this.services.onChange();
    this.showMode.follow();
  }
}
