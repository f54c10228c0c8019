import { setTimeout as delay } from 'node:timers/promises';
import { toSeconds } from '@sequoia/sdk';
import type { DriverContext } from '@sequoia/sdk/device';
import type { ObsHandles } from '../handles';
import { cameraFor, lackedScenes, sceneFor } from '../mapping';
import { addressOf, knownScenes, type Live, type Obs, type Venue, venueOf } from '../model';
import { listOf } from '../problem';
import { CutWatch } from './cut-watch';
import { Mixer } from './mixer';
import { ObsSocket } from './obs-socket';

const RETRY_MS = { usual: 500, turnedAway: 5000 };
const REPORT_EVERY_MS = 1000;
const CHANGING = 'OBS is changing its scene collection';

type Context = DriverContext<Obs, object, Live>;

/** Ties the show's gallery to the OBS at one address, through any number of connections and drivers. */
export class Link {
  private socket: ObsSocket | undefined;
  private mixer: Mixer | undefined;
  private status: Parameters<Context['setStatus']> = ['connecting'];
  private readonly watch = new CutWatch();
  private armed = false;
  private closed = false;
  /** Why OBS isn't showing the camera that is on program, if it has no scene. */
  private unmapped: string | undefined;
  /** The host ignores inputs during a rewind, so the scenes are told again until it has them. */
  private readonly reporting = setInterval(() => this.report(), REPORT_EVERY_MS);
  private readonly address: string;

  constructor(
    private context: Context,
    private readonly handles: ObsHandles,
  ) {
    this.address = addressOf(this.venue);
    context.setStatus(...this.status);
    void this.stayConnected();
  }

  /** Carries on for the object's next driver; or, if that is for another OBS or another password, closes. */
  handOver(next: Context): Link | undefined {
    const moved = addressOf(venueOf(next.object.data)) !== this.address;
    if (moved || next.password !== this.context.password) {
      if (moved && this.armed) this.disarm();
      void this.close();
      return undefined;
    }
    this.context = next;
    next.setStatus(...this.status);
    return this;
  }

  arm(): void {
    if (!this.armed) this.watch.reset();
    this.armed = true;
  }

  update(): void {
    const { mixer, venue, context } = this;
    const gallery = context.world.gallery();
    if (!mixer || !gallery) return;
    const [program, preview] = [gallery.program(), gallery.preview()];
    const [scene, coming] = [sceneFor(venue, program.cameraId), sceneFor(venue, preview.cameraId)];
    const start = performance.now();
    if (this.watch.isCut(program, scene, context.world.pass, start)) {
      const dissolve = program.dissolve && { start, end: start + toSeconds(program.dissolve) * 1000 };
      mixer.cut(scene ? { scene, section: program.cut, dissolve: dissolve || undefined } : undefined);
      const camera = scene ? undefined : gallery.cameras().find(({ id }) => id === program.cameraId);
      this.unmapped = scene ? undefined : noSceneFor(camera?.name);
      if (this.unmapped) context.log(this.unmapped);
    }
    mixer.standBy(coming ? { scene: coming, section: preview.cut } : undefined);
  }

  disarm(): void {
    [this.armed, this.unmapped] = [false, undefined];
    this.mixer?.letGo();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.reporting);
    await this.mixer?.finish();
    this.socket?.drop('Closed');
  }

  private get venue(): Venue {
    return venueOf(this.context.object.data);
  }

  private async stayConnected(): Promise<void> {
    while (!this.closed) {
      const socket = new ObsSocket(this.address);
      this.socket = socket;
      await this.connect(socket).catch((error: Error) => socket.drop(error.message));
      const cause = await socket.lost;
      this.suspend(cause === CHANGING ? 'connecting' : 'offline', cause);
      await delay(socket.turnedAway ? RETRY_MS.turnedAway : RETRY_MS.usual, undefined, { ref: false });
    }
  }

  private async connect(socket: ObsSocket): Promise<void> {
    await socket.open(this.context.password);
    // OBS may crash if it is asked about scenes in between, and has other scenes and transitions afterwards.
    socket.on('CurrentSceneCollectionChanging', () => this.suspend('connecting', CHANGING));
    socket.on('CurrentSceneCollectionChanged', () => socket.drop(CHANGING));
    this.mixer = await Mixer.open(socket, {
      log: (text, section) => this.context.log(text, section),
      changed: () => this.report(),
      operatorCut: (scene, seconds) => this.follow(scene, seconds),
    });
    this.report();
  }

  private suspend(status: 'connecting' | 'offline', cause: string): void {
    this.mixer?.stop();
    [this.mixer, this.armed, this.unmapped] = [undefined, false, undefined];
    this.setStatus(status, cause);
  }

  private follow(scene: string, seconds: number | undefined): void {
    const { object, world, input, log } = this.context;
    const gallery = object.data.follow ? world.gallery() : undefined;
    const shot = gallery && cameraFor(this.venue, scene, gallery);
    if (!gallery || !shot) {
      if (gallery) log(`OBS was cut to ${scene}, which is no camera's scene`);
      else if (this.armed) log(`OBS was cut to ${scene}, and is left there until the next cut`);
      return;
    }
    this.watch.expectEcho(shot, performance.now());
    const how = { dissolve: seconds !== 0, ...(seconds && { seconds }) };
    input(this.handles.rig.cut, { cut: { shot, lens: null, move: null }, ...how }, gallery.object.id);
    log(`Followed OBS to ${scene}`);
  }

  private report(): void {
    const { mixer, address, context } = this;
    if (!mixer || this.closed) return;
    const { scenes } = mixer;
    if (JSON.stringify(knownScenes(context.object)) !== JSON.stringify(scenes))
      context.input(this.handles.listed, { address, scenes });
    const trouble = this.trouble(mixer);
    this.setStatus(trouble ? 'degraded' : 'ready', trouble);
  }

  private trouble({ refusal, scenes, owed }: Mixer): string | undefined {
    if (refusal ?? this.unmapped) return refusal ?? this.unmapped;
    const lacked = lackedScenes(this.venue, this.context.world.gallery()?.cameras() ?? [], scenes);
    if (lacked.length > 0) return `OBS has no scene ${listOf(lacked)}`;
    return owed && !this.armed
      ? `The operator's transition is not back; arm and disarm to restore ${owed}`
      : undefined;
  }

  private setStatus(...status: Link['status']): void {
    this.status = status;
    if (!this.closed) this.context.setStatus(...status);
  }
}

function noSceneFor(camera: string | undefined): string {
  return camera === undefined
    ? 'A hand-flown camera has no scene, so OBS stays as it is'
    : `No scene is chosen for ${camera}, so OBS stays as it is`;
}
