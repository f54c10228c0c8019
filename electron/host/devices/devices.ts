import { setTimeout as delay } from 'node:timers/promises';
import { Refusal, type ShowObject } from '@sequoia/sdk';
import { type Anchor, type DevicesState, playheadAt, sameJson, type Update } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Session } from '../session/session';
import { CueFile } from './cue-file';
import { accountOf } from './driven';
import { PasswordFile } from './password-file';
import type { Outputs } from './plugin-devices';
import { CHECK_MS, type ReplicaChange } from './protocol';
import { SentLog } from './sent-log';
import { Supervisor } from './supervisor';

/** How long arming waits for workers that are still starting. */
const START_MS = 5000;

/** Whether outputs are armed, and a supervisor for each running plugin that has a device entry. */
export class Devices {
  private open: { session: Session; outputs: Outputs } | undefined;
  private readonly supervisors = new Map<string, Supervisor>();
  private readonly passwords: PasswordFile;
  private readonly sentLog: SentLog;
  private followScrub = false;
  private posted: DevicesState | undefined;
  private dirty = false;
  /** Resolves once the workers that have been dismissed are gone. */
  private leaving: Promise<unknown> = Promise.resolve();
  private readonly timer = setInterval(() => this.check(), CHECK_MS).unref();
  private readonly onUpdate = (update: Update): void => this.follow(update);

  constructor(private readonly desk: Desk) {
    this.passwords = new PasswordFile(desk.home);
    this.sentLog = new SentLog(desk.home.folder('logs'));
    desk.on('update', this.onUpdate);
  }

  get armed(): boolean {
    return this.open?.outputs.armed ?? false;
  }

  get state(): DevicesState {
    const devices = [...this.supervisors.values()].flatMap((one) => one.summaries);
    const kinds = [...this.desk.registry.bindings.values()].flatMap(({ id, objectless }) =>
      !objectless && [...this.supervisors.values()].some((one) => one.offers(id)) ? id : [],
    );
    return { armed: this.armed, followScrub: this.followScrub, devices, kinds };
  }

  /** Resolves once the drivers are up, so that a cue which is played next is not missed. */
  async arm(): Promise<void> {
    if (!this.open) throw new Refusal('No show is open');
    this.setArmed(true);
    const starting = (): boolean => [...this.supervisors.values()].some((one) => one.starting);
    for (const end = performance.now() + START_MS; starting() && performance.now() < end; ) await delay(10);
  }

  disarm(): void {
    this.setArmed(false);
  }

  setFollowScrub(on = !this.followScrub): void {
    this.followScrub = on;
    this.nudge();
  }

  /** Gives a device its password, or with an empty one forgets it. */
  setPassword({ id, type, name, data }: ShowObject, password: string): void {
    const account = accountOf(this.desk.registry.bindings.get(type), data);
    const plugins = this.state.devices.filter((one) => one.id === id).map(({ plugin }) => plugin);
    if (account === undefined || plugins.length === 0) throw new Refusal(`${name} takes no password`);
    for (const plugin of plugins) this.passwords.set(plugin, account, password);
    this.nudge();
  }

  /** Gives a plugin's devices new drivers; without one, those of every plugin that has failed. */
  retry(plugin: string | undefined): void {
    const failed = this.state.devices.filter(({ status }) => status === 'disabled' || status === 'failed');
    for (const id of new Set(plugin === undefined ? failed.map((one) => one.plugin) : [plugin])) {
      const supervisor = this.supervisors.get(id);
      if (!supervisor) throw new Refusal(`No plugin "${id}" with a device entry is running`);
      supervisor.retry();
    }
    this.post();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.desk.off('update', this.onUpdate);
    this.leaveShow();
    await this.leaving;
    await this.sentLog.close();
  }

  private setArmed(armed: boolean): void {
    if (!this.open || armed === this.armed) return;
    this.open.outputs.armed = armed;
    this.open.outputs.cueFile.noteArmed(armed);
    this.desk.log.write('info', armed ? 'Outputs are armed' : 'Outputs are disarmed');
    this.nudge();
  }

  /** Has the workers take a step, and tells the windows. */
  private nudge(): void {
    if (this.open?.session === this.desk.current) this.forward({});
    this.post();
  }

  private follow({ live, patches, anchor, plugins, readings: read }: Update): void {
    const session = this.desk.current;
    if (!session) return;
    const opened = session !== this.open?.session;
    const { outputs } = this.open && !opened ? this.open : this.enterShow(session);
    outputs.cueFile.follow(session.store.path);
    if (!opened && !live && !patches && !anchor && !plugins && !read) return;
    const readings = this.desk.readings.files;
    const showMode = session.live.showMode?.pass ?? null;
    if (showMode !== null && anchor?.cued !== undefined && anchor.cued !== outputs.replica.anchor.cued)
      outputs.cueFile.noteCued(anchor.cued);
    outputs.replica = {
      ...outputs.replica,
      show: session.show,
      live: session.live.objects,
      readings,
      showMode,
    };
    this.forward({
      showMode,
      live: live?.objects,
      patches,
      readings: read && readings,
      running: plugins && this.desk.plugins.running,
    });
    this.dirty ||= Boolean(patches ?? plugins);
    outputs.outage = undefined;
    if (opened) this.post();
  }

  private forward(change: ReplicaChange): void {
    if (!this.open) return;
    const { outputs, session } = this.open;
    const anchor = this.anchorFor(session.playback.anchor, outputs);
    const moved = anchor !== outputs.replica.anchor;
    outputs.replica = { ...outputs.replica, anchor };
    const running = this.desk.plugins.running.filter((plugin) => plugin.device);
    for (const id of this.supervisors.keys()) if (!running.some((one) => one.id === id)) this.dismiss(id);
    for (const plugin of running) {
      const supervisor = this.supervisors.get(plugin.id) ?? new Supervisor(plugin, outputs, this.leaving);
      this.supervisors.set(plugin.id, supervisor);
      supervisor.follow(plugin, {
        ...change,
        anchor: moved ? anchor : undefined,
        passwords: this.passwords.of(plugin.id),
      });
    }
  }

  /** Unless they are to follow a scrub, devices stay where it began, until the show is played or sought. */
  private anchorFor(anchor: Anchor, { replica }: Outputs): Anchor {
    const held = replica.anchor;
    const scrubbing = anchor.scrubbed && anchor.speed === 0 && anchor.run !== held.run;
    if (!scrubbing || this.followScrub || !this.armed || anchor.song !== held.song) return anchor;
    const clock = this.desk.clock.now();
    return held.speed === 0 ? held : { ...held, ...playheadAt(held, clock), clock, speed: 0 };
  }

  private enterShow(session: Session): { outputs: Outputs } {
    this.leaveShow();
    const { desk } = this;
    const { anchor } = session.playback;
    const { outage } = session.showMode;
    const cueFile = new CueFile(
      desk.home,
      session.store.path,
      playheadAt(anchor, desk.clock.now()).pass,
      outage && playheadAt(outage.anchors[0] ?? anchor, outage.since).pass,
    );
    const armed = cueFile.wasArmed && outage?.arms === true;
    if (armed) {
      cueFile.noteArmed(true);
      desk.log.write('notice', 'Outputs were armed when the app stopped, and are armed again');
    } else if (cueFile.wasArmed)
      desk.log.write(
        'error',
        'The app stopped while outputs were armed. Nothing is sent until you arm them again',
      );
    const outputs: Outputs = {
      desk,
      cueFile,
      replica: {
        show: session.show,
        live: session.live.objects,
        anchor,
        readings: desk.readings.files,
        showMode: session.live.showMode?.pass ?? null,
      },
      passwords: this.passwords,
      record: (line) => this.sentLog.write(line),
      armed,
      outage,
      changed: () => {
        this.dirty = true;
      },
    };
    this.open = { session, outputs };
    return this.open;
  }

  private leaveShow(): void {
    if (this.open?.outputs.armed) {
      this.open.outputs.armed = false;
      this.open.outputs.cueFile.noteArmed(false);
    }
    for (const id of this.supervisors.keys()) this.dismiss(id);
    this.open = undefined;
    this.followScrub = false;
  }

  private dismiss(plugin: string): void {
    this.leaving = Promise.all([this.leaving, this.supervisors.get(plugin)?.close()]).then(() => {});
    this.supervisors.delete(plugin);
  }

  private check(): void {
    for (const supervisor of this.supervisors.values()) supervisor.check();
    if (this.dirty) this.post();
  }

  private post(): void {
    const { state } = this;
    this.dirty = false;
    if (sameJson(state, this.posted)) return;
    this.posted = state;
    this.desk.post({ devices: state });
  }
}
