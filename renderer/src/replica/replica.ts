import { type Id, mediaName, type Show } from '@sequoia/sdk';
import type {
  Anchor,
  ChaseState,
  CommandSummary,
  DevicesState,
  HostStatus,
  KeymapState,
  LiveState,
  LogLine,
  LtcOutputSettings,
  OscInputState,
  PluginLogLine,
  PluginSummary,
  ReadFiles,
  Reel,
  RewindState,
  SharingState,
  Update,
} from '@sequoia/sdk/internal';
import { patchedShow } from '@sequoia/sdk/internal';
import { enablePatches, freeze } from 'immer';
import { HostLink, type News } from './host-link';
import { Cell, Signal } from './signal';

enablePatches();

const KEPT_LOG_LINES = 500;

export interface ShowState {
  show: Show;
  live: LiveState;
  anchor: Anchor;
}

/** This window's copy of what the host holds. */
export class Replica {
  readonly link = new HostLink((news) => this.receive(news));
  /** Null while no show is open. */
  readonly state = new Cell<ShowState | null>(null);
  /** Null on a read-only page. */
  readonly status = new Cell<HostStatus | null>(null);
  readonly log = new Cell<readonly LogLine[]>([]);
  readonly keymap = new Cell<KeymapState>({ path: '', text: '', rules: [], problems: [] });
  /** The rewind or the replay that is running. */
  readonly reel = new Cell<Reel | null>(null);
  readonly rewind = new Cell<RewindState | null>(null);
  readonly audioLent = new Cell(false);
  /** A whole show has arrived: another one, or the same after a reconnection. */
  readonly replaced = new Signal();
  readonly commands = new Cell<readonly CommandSummary[]>([]);
  readonly plugins = new Cell<readonly PluginSummary[]>([]);
  /** Of all plugins, oldest first. */
  readonly pluginLog = new Cell<readonly PluginLogLine[]>([]);
  readonly devices = new Cell<DevicesState | null>(null);
  readonly sharing = new Cell<SharingState | null>(null);
  readonly osc = new Cell<OscInputState | null>(null);
  readonly ltcOutput = new Cell<LtcOutputSettings | null>(null);
  readonly chase = new Cell<ChaseState | null>(null);
  readonly readings = new Cell<ReadFiles>({});
  /** Hears of log lines as they are written, and not of those from before it connected. */
  onLine: (line: LogLine) => void = () => {};

  /** A file of the show's, without its folder. */
  nameOf(media: Id): string {
    const show = this.state.value?.show;
    return (show && mediaName(show, media)) ?? media;
  }

  private receive(news: News): void {
    if (news.type === 'lend-audio') {
      this.audioLent.set(news.lent);
      return;
    }
    if (news.type === 'hello') {
      this.pluginLog.set([]);
      this.log.set([]);
      this.audioLent.set(false);
    } else for (const line of news.update.log ?? []) this.onLine(line);
    this.apply(news.update);
  }

  private apply(update: Update): void {
    const before = this.state.value;
    let show = update.show === undefined ? before?.show : freeze(update.show, true);
    if (show && update.patches) show = patchedShow(show, update.patches);
    const live = update.live ?? before?.live;
    const anchor = update.anchor ?? before?.anchor;
    if (update.commands) this.commands.set(update.commands);
    if (update.plugins) this.plugins.set(update.plugins);
    if (update.ltcOutput) this.ltcOutput.set(update.ltcOutput);
    if (update.chase) this.chase.set(update.chase);
    if (update.devices) this.devices.set(update.devices);
    if (update.sharing) this.sharing.set(update.sharing);
    if (update.osc) this.osc.set(update.osc);
    if (update.pluginLog)
      this.pluginLog.set([...this.pluginLog.value, ...update.pluginLog].slice(-KEPT_LOG_LINES));
    if (update.keymap) this.keymap.set(update.keymap);
    if (update.status) this.status.set(update.status);
    if (update.rewind) this.rewind.set(update.rewind);
    if (update.reel !== undefined) this.reel.set(update.reel);
    if (update.show !== undefined) this.replaced.emit();
    if (show !== before?.show || live !== before?.live || anchor !== before?.anchor) {
      this.state.set(show && live && anchor ? { show, live, anchor } : null);
    }
    if (update.readings) this.readings.set(update.readings);
    if (update.log) this.log.set([...this.log.value, ...update.log].slice(-KEPT_LOG_LINES));
  }
}
