import type { RunningPlugin } from '../plugins/build';
import { StreamFeed } from '../streams/stream-feed';
import { DeviceProcess, type ProcessListener } from './device-process';
import type { DeviceVersion } from './device-version';
import type { Outputs } from './plugin-devices';
import type { ReplicaChange } from './protocol';

const stampsOf = (running: readonly RunningPlugin[]): string => running.map(({ main }) => main.stamp).join();

/** One worker's time on duty with one version of a device entry. It keeps the worker's replica current. */
export class Shift {
  readonly worker: DeviceProcess;
  readonly since = performance.now();
  /** It is to be relieved, even by the same version. */
  worn = false;
  stopping: 'handOver' | 'for good' | undefined;
  private linked: string;
  private holdsShow = false;
  private song: string;

  constructor(
    readonly version: DeviceVersion,
    private readonly outputs: Outputs,
    listener: ProcessListener,
  ) {
    const { desk, replica, armed, cueFile, passwords } = outputs;
    const plugin = version.plugin.id;
    const running = version.among(desk.plugins.running);
    this.linked = stampsOf(running);
    this.song = replica.anchor.song;
    const data = {
      ...replica,
      plugin,
      running,
      passwords: passwords.of(plugin),
      armed,
      cueFile: cueFile.path,
    };
    const feed = new StreamFeed(
      desk,
      (news) => this.worker.post({ type: 'stream', news }),
      () => false,
    );
    this.worker = new DeviceProcess(data, {
      ...listener,
      onMessage: (message) => (message.type === 'stream' ? feed.hear(message) : listener.onMessage(message)),
    });
    void this.worker.gone.then(() => feed.close());
  }

  follow({ patches, running: all, ...parts }: ReplicaChange): void {
    const { anchor } = parts;
    const linked = all && this.version.among(all);
    const running = linked && stampsOf(linked) !== this.linked ? linked : undefined;
    if (running) this.linked = stampsOf(running);
    const sameSong = !anchor || anchor.song === this.song;
    this.song = anchor?.song ?? this.song;
    const { holdsShow } = this;
    if (!sameSong) this.catchUp();
    this.change({ ...parts, running, patches: holdsShow ? undefined : patches });
  }

  /** The show is being migrated past this version, which carries on with the one it has until it is relieved. */
  holdShow(): void {
    this.holdsShow = true;
  }

  catchUp(): void {
    if (this.holdsShow) this.change(this.outputs.replica);
    this.holdsShow = false;
  }

  stop(how: 'handOver' | 'for good'): void {
    if (this.stopping === how || this.stopping === 'for good') return;
    this.stopping = how;
    this.worn = true;
    this.worker.post({ type: 'stop', handOver: how === 'handOver', armed: this.outputs.armed });
  }

  private change(change: ReplicaChange): void {
    this.worker.post({ type: 'change', change, armed: this.outputs.armed });
  }
}
