import { ticks } from '@sequoia/sdk';
import {
  type DeviceEvent,
  type DeviceSummary,
  messageOf,
  nestsOf,
  playingTracks,
  pluginOf,
} from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Outage } from '../show-mode/show-mode';
import { parsed } from '../storage/check-show';
import type { CueFile } from './cue-file';
import { CueMarks } from './cue-marks';
import { DeviceLog } from './device-log';
import { accountOf, cueEvent, deviceOf, devicesIn } from './driven';
import type { PasswordFile } from './password-file';
import type { CueMark, DeviceStatuses, FromWorker, Replica } from './protocol';
import { type CueTracks, UnheardCues } from './unheard-cues';

/** What the plugins' devices share while one show is open. */
export interface Outputs {
  desk: Desk;
  replica: Replica;
  armed: boolean;
  /** Until the supervisors that the show opened with have been told of it. */
  outage: Outage | undefined;
  cueFile: CueFile;
  passwords: PasswordFile;
  /** Adds a line to the file of all that devices were sent. */
  record(line: string): void;
  changed(): void;
}

/** What the host knows of one plugin's devices, whichever worker it heard it from. */
export class PluginDevices {
  /** As the present worker last gave them. */
  statuses: DeviceStatuses | undefined;
  readonly unheard: UnheardCues;
  private readonly marks = new CueMarks();
  private readonly log = new DeviceLog();
  private firing: { device: string; event: DeviceEvent } | undefined;

  constructor(
    private readonly plugin: string,
    private readonly outputs: Outputs,
  ) {
    const { outage, replica, desk } = outputs;
    const [first = replica.anchor, ...later] = outage?.anchors ?? [];
    this.unheard = new UnheardCues(first, outage?.since ?? desk.clock.now());
    for (const anchor of later) this.unheard.follow(anchor, anchor.clock);
    for (const mark of outputs.cueFile.left) if (mark.plugin === plugin) this.marks.add(mark);
  }

  get working(): boolean {
    return Object.values(this.statuses ?? {}).every(({ status }) => status !== 'failed');
  }

  hear(message: FromWorker): void {
    if (message.type === 'input' || message.type === 'sample') this.send(message);
    else if (message.type === 'statuses') {
      this.statuses = message.statuses;
      this.outputs.changed();
    } else if (message.type === 'firing' || message.type === 'event') {
      if (message.mark) this.marks.add(message.mark);
      this.firing = message.type === 'firing' ? message : undefined;
      if (message.type === 'event') this.note(message.device, message.event);
    }
  }

  /** The worker is gone. If that was in the middle of a cue, nobody knows whether it went out. */
  lose(): void {
    if (this.firing) this.note(this.firing.device, this.firing.event);
    this.firing = undefined;
    this.statuses = undefined;
  }

  get dealtWith(): CueMark[] {
    return this.marks.all();
  }

  /** Logs the cues that have passed with no worker to hear them. */
  sweep(drives: ReadonlySet<string> | undefined): void {
    const { desk, replica, armed } = this.outputs;
    const { registry } = desk;
    const tracksOf: CueTracks = (id) => {
      const song = replica.show.songs.find((one) => one.id === id);
      if (!song) return [];
      const own = song.bindings.flatMap((binding) =>
        playingTracks(binding).map((track) => ({ binding, track })),
      );
      return [...own, ...nestsOf(replica.show, song, registry).cues]
        .filter(({ binding: { type } }) => drives?.has(type) ?? pluginOf(type) === this.plugin)
        .map(({ binding, track }) => ({ song, track, device: deviceOf(binding) }))
        .filter(({ track }) => registry.tracks.get(track.type)?.oneShot);
    };
    for (const cue of this.unheard.take(desk.clock.now(), tracksOf)) {
      const { song, track, section, pass, device } = cue;
      const cause = !armed ? 'disarmed' : track.muted ? 'muted' : 'down';
      if (this.marks.add({ pass, section: section.id, start: section.start }))
        this.note(device, cueEvent({ song, registry }, cue, cause));
    }
  }

  /** `trouble` is the worker's, and goes for all of its devices. */
  summaries(
    drives: ReadonlySet<string> | undefined,
    trouble: DeviceStatuses[string] | undefined,
  ): DeviceSummary[] {
    const { plugin, outputs, statuses } = this;
    const isDriven = (type: string): boolean => drives?.has(type) ?? pluginOf(type) === plugin;
    const devices = devicesIn(outputs.replica.show, outputs.desk.registry, isDriven);
    // An entry that never loaded may be meant for another plugin's objects.
    if (!drives && devices.size === 0 && trouble) devices.set(plugin, plugin);
    return [...devices].map(([id, name]) => {
      const waiting = statuses && outputs.desk.registry.bindings.has(id) ? 'idle' : 'starting';
      const status = trouble ?? statuses?.[id] ?? { status: waiting, cause: null };
      return { plugin, id, name, ...status, ...this.settingsOf(id), ...this.log.of(id) };
    });
  }

  private settingsOf(device: string): Pick<DeviceSummary, 'latency' | 'password'> {
    const { replica, desk, passwords } = this.outputs;
    const object = replica.show.objects.find(({ id }) => id === device);
    const account = object && accountOf(desk.registry.bindings.get(object.type), object.data);
    const given = passwords.of(this.plugin).some((one) => one.account === account);
    return {
      latency: object ? (object.latency ?? 0) : null,
      password: account === undefined ? null : given ? 'set' : 'unset',
    };
  }

  private note(device: string, event: DeviceEvent): void {
    const { timecode, text, outcome } = event;
    const level = this.log.add(device, event) ? 'info' : 'trace';
    const what = ['sent', 'failed', 'note'].includes(outcome) ? outcome : `missed (${outcome})`;
    this.outputs.desk.log.write(level, `${timecode} Plugin "${this.plugin}" ${what}: ${text}`);
    const { show, anchor } = this.outputs.replica;
    const [song, name] = [
      show.songs.find(({ id }) => id === anchor.song),
      show.objects.find(({ id }) => id === device),
    ];
    const columns = [event.at, song?.name, timecode, name?.name ?? device, what, event.section, text];
    this.outputs.record(columns.map((column = '') => column.replace(/\s+/g, ' ')).join('\t'));
    this.outputs.changed();
  }

  private send(message: FromWorker & { type: 'input' | 'sample' }): void {
    const { input, object } = message;
    const { desk } = this.outputs;
    try {
      const type = desk.registry.inputs.get(input);
      if (!type) throw new Error('it is not the handle of an input');
      const { session } = desk;
      const at = ticks(Math.min(message.at, desk.clock.now()));
      if (message.type === 'sample') {
        session.streams.check(type, object);
        session.streams.hear(input, object, message.packed, at);
      } else session.send([{ type, object, value: parsed(type.value, message.value, type.id) }], at);
    } catch (error) {
      const text = `An input was refused: ${messageOf(error)}`;
      desk.plugins.report({ plugin: this.plugin, site: 'device', level: 'error', text });
    }
  }
}
