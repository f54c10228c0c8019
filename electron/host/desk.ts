import { EventEmitter } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal, type Ticks } from '@sequoia/sdk';
import {
  type ClockSource,
  type HostStatus,
  messageOf,
  type OpenFailure,
  type Registry,
  sameJson,
  type Update,
  whyNotRunning,
  ZERO,
} from '@sequoia/sdk/internal';
import { Devices } from './devices/devices';
import type { Home } from './home';
import { Log } from './log';
import { OscInput } from './osc/osc-input';
import type { Plugins } from './plugins/plugins';
import { ShowReadings } from './readings/show-readings';
import { Sharing } from './server/sharing';
import { Lacks } from './session/lacks';
import { Session } from './session/session';
import { gateOf } from './session/show-gate';
import { Backups } from './storage/backups';
import { UnreadableShow } from './storage/read-show';
import { Chase } from './timecode/chase';
import { readLtcOutput } from './timecode/ltc-output';

/** How often the files that have been read are looked at. */
const LOOK_MS = 1000;

/** What a host is working on: the open show, if any. Emits `update` with each batch of changes. */
export class Desk extends EventEmitter {
  readonly log: Log;
  readonly registry: Registry;
  readonly devices: Devices;
  readonly chase: Chase;
  readonly osc: OscInput;
  readonly readings: ShowReadings;
  readonly sharing: Sharing;
  /** Each is called when a stream has grown. */
  readonly streamFeeds = new Set<() => void>();
  current: Session | undefined;
  openFailure: OpenFailure | null = null;
  audio: { state: HostStatus['audio']; lead: Ticks } = { state: 'no-window', lead: ZERO };
  /** The shows that were open last, the latest first. */
  recent: string[];
  private freezes = 0;
  private outbox: Update = {};
  private sent: Pick<Update, 'live' | 'anchor' | 'status' | 'reel' | 'rewind' | 'readings'> = {};
  private flushQueued = false;
  private readonly lacks = new Lacks();
  private looking: NodeJS.Timeout | undefined;
  private fileWork: Promise<unknown> = Promise.resolve();

  constructor(
    readonly home: Home,
    readonly plugins: Plugins,
    readonly clock: ClockSource,
  ) {
    super();
    this.registry = plugins.registry;
    this.registry.streams = { stream: (key) => this.current?.streams.stream(key) };
    this.recent = home.updateSettings().recent.filter((path) => existsSync(path));
    this.log = new Log(home.folder('logs'), (line) => {
      this.outbox.log = [...(this.outbox.log ?? []), line];
      this.changed();
    });
    plugins.log.onLine = (line) => {
      const [frame] = line.frames;
      if (line.level === 'error')
        this.log.write(
          'info',
          `Plugin "${line.plugin}": ${line.text}${frame ? ` (${frame.file}:${frame.line})` : ''}`,
        );
      this.post({ pluginLog: [...(this.outbox.pluginLog ?? []), line] });
    };
    plugins.on('change', () => {
      this.lacks.forget();
      this.post({ plugins: plugins.list });
    });
    this.readings = new ShowReadings(home, plugins, () => {
      this.lacks.forget();
      this.changed();
    });
    this.osc = new OscInput(this);
    this.lookAtFiles();
    this.sharing = new Sharing(this);
    this.devices = new Devices(this);
    this.chase = new Chase(this);
  }

  get session(): Session {
    if (!this.current) throw new Refusal('No show is open');
    return this.current;
  }

  /** Runs work that opens, moves or closes shows, one piece at a time. Other commands don't wait for it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.fileWork.then(work);
    this.fileWork = done.catch(() => {});
    return done;
  }

  /** If the show can't be opened, the present one stays, and `openFailure` says why. */
  async open(givenPath: string): Promise<void> {
    const path = existsSync(givenPath) ? realpathSync(givenPath) : resolve(givenPath);
    const old = this.current;
    if (old?.store.path === path) return;
    old?.showMode.refuseEdit();
    old?.refuseWhileRecording('open another show');
    if (old?.store.failure) await old.store.save();
    let session: Session;
    try {
      session = await Session.open(path, {
        home: this.home,
        log: this.log,
        registry: this.registry,
        readWith: () => this.plugins.builtIns,
        settlePlugins: () => this.plugins.settle(),
        clock: this.clock,
        audioLead: () => this.audio.lead,
        onChange: () => this.changed(),
        onStreams: () => {
          for (const wake of this.streamFeeds) wake();
        },
        onPatches: (patches) => {
          this.outbox.patches = [...(this.outbox.patches ?? []), ...patches];
          this.changed();
        },
      });
    } catch (error) {
      const backup =
        error instanceof UnreadableShow
          ? new Backups(this.home, path).latest(this.plugins.builtIns)
          : undefined;
      this.openFailure = {
        at: Date.now(),
        path,
        message: messageOf(error),
        backup: backup?.date.toISOString() ?? null,
      };
      this.changed();
      throw backup ? new Refusal(`${messageOf(error)}. Its latest backup is ${backup.path}`) : error;
    }
    const closing = old?.close();
    this.current = session;
    this.outbox = { ...this.outbox, patches: undefined, show: session.show };
    this.plugins.gate = gateOf(session, this.registry, this.log);
    // Before anything makes the devices look at the session.
    session.showMode.reopen();
    this.plugins.relink(true);
    this.noteOpened();
    await closing;
  }

  noteOpened(): void {
    const { path } = this.session.store;
    this.openFailure = null;
    this.lacks.forget();
    try {
      this.recent = this.home.noteRecent(path).filter((one) => existsSync(one));
    } catch (error) {
      this.log.write('error', messageOf(error));
    }
    this.log.write('info', `Opened ${path}`);
  }

  /** Stops a plugin that a window is stuck in. The shell, which hears of it, then loads that window again. */
  noteFrozen(plugin: string): void {
    this.plugins.report({ plugin, site: 'window', level: 'error', text: 'it froze a window', hung: true });
    this.plugins.settle();
    this.freezes++;
    this.changed();
  }

  /** Takes up files that were missing and have been put back, and tells the windows. */
  async findFiles(): Promise<void> {
    // A file is read again once two looks have found it the same.
    for (let looks = 0; looks < 2 && !this.plugins.gate.held(); looks++) await this.readings.look();
    await this.readings.settled();
    this.lacks.forget();
    this.changed();
  }

  /** Adds to the next update. */
  post(part: Update): void {
    Object.assign(this.outbox, part);
    this.changed();
  }

  /** Sends what changed once the present piece of work is done. */
  changed(): void {
    if (this.flushQueued) return;
    this.flushQueued = true;
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    this.plugins
      .catchUp()
      .catch((error) => this.log.write('error', `Plugins can't be reloaded: ${messageOf(error)}`));
    if (this.current && !this.current.closed)
      this.readings.follow(this.current.store.path, this.current.show);
    this.flushQueued = false;
    const { live, playback, rewinder } = this.current ?? {};
    const now = {
      live,
      anchor: playback?.anchor,
      status: this.status(),
      reel: rewinder?.reel,
      rewind: rewinder?.state,
      readings: this.readings.summaries,
    };
    const update = this.outbox;
    if (now.live !== this.sent.live) update.live = now.live;
    if (now.anchor !== this.sent.anchor) update.anchor = now.anchor;
    if (!sameJson(now.status, this.sent.status)) update.status = now.status;
    if (now.reel !== this.sent.reel) update.reel = now.reel;
    if (!sameJson(now.rewind, this.sent.rewind)) update.rewind = now.rewind;
    if (now.readings !== this.sent.readings) update.readings = now.readings;
    this.outbox = {};
    this.sent = now;
    if (Object.keys(update).length > 0) this.emit('update', update);
  }

  /** Everything, for a replica that has just connected. */
  snapshot(): Update {
    this.lacks.forget();
    this.flush();
    const { list: plugins, log } = this.plugins;
    return {
      ...this.sent,
      show: this.current?.show ?? null,
      log: this.log.recent,
      plugins,
      pluginLog: log.recent,
      devices: this.devices.state,
      chase: this.chase.state,
      ltcOutput: readLtcOutput(this.home),
      osc: this.osc.state,
      sharing: this.sharing.state,
    };
  }

  status(): HostStatus {
    const session = this.current;
    const { problems, missingMedia } = this.lacks.of(session);
    const broken = this.plugins.list.filter(
      (plugin) => plugin.enabled && !plugin.running && plugin.status !== 'ok',
    );
    return {
      path: session?.store.path ?? null,
      saving: session?.streams.recorded.failures.length ? 'failed' : (session?.store.state ?? 'saved'),
      recording: session?.pass?.from ?? null,
      speed: session?.playback.speed ?? 1,
      punch: session?.recording.punch,
      undo: session?.pass
        ? session.pass.canUndo
          ? 'Last cut'
          : null
        : (session?.document.undoTitle ?? null),
      redo: session?.pass ? null : (session?.document.redoTitle ?? null),
      showMode: session?.showMode.on ?? false,
      armed: this.devices.armed,
      audio: this.audio.state,
      missingMedia,
      reading: this.readings.busy,
      problems: [
        ...new Set([
          ...(session?.store.problems ?? []),
          ...(session?.streams.recorded.failures ?? []),
          ...broken.map(whyNotRunning),
          ...problems,
          ...this.osc.problems,
        ]),
      ],
      openFailure: this.openFailure,
      recent: this.recent,
      tracing: this.log.tracing,
      freezes: this.freezes,
      safeMode: this.plugins.options.safeMode === true,
    };
  }

  async close(): Promise<void> {
    this.osc.close();
    this.chase.close();
    await this.devices.close();
    await this.inTurn(async () => this.current?.close());
    clearTimeout(this.looking);
    this.looking = undefined;
    await this.readings.close();
    await this.log.close();
  }

  /** Like a plugin, a file that changes during a recording or in show mode waits for its end. */
  private lookAtFiles(): void {
    this.looking = setTimeout(async () => {
      if (!this.plugins.gate.held()) await this.readings.look();
      if (this.looking) this.lookAtFiles();
    }, LOOK_MS).unref();
  }
}
