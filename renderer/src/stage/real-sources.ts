import { type CaptureDevice, type PictureSource, toSeconds } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import type { MediaLibrary } from '../audio/media-library';
import { CaptureInput } from '../capture/capture-input';
import { DeviceList } from '../capture/device-list';
import { t, translate } from '../language/t';
import type { Engine } from '../replica/engine';
import { Signal } from '../replica/signal';
import type { Players } from '../video/players';

/** What a source shows now. With neither a frame nor a note, it is still opening. */
export interface Sight {
  frame?: HTMLVideoElement;
  /** Changes whenever the frame does. */
  stamp?: string;
  /** Why it has no frame, in the user's language. */
  note?: string;
}

type VideoSource = Extract<PictureSource, { kind: 'video' }>;

const keyOf = ({ label, number }: CaptureDevice): string => `${number} ${label}`;
const secondsIn = ({ offset }: VideoSource, { time }: Composer): number => toSeconds(time + offset);

/** The videos and capture devices that this window has open for its cameras. A replay has videos of its own. */
export class RealSources {
  readonly devices = new DeviceList();
  /** A capture device has a new frame, or has lost its picture. */
  readonly captured = new Signal();
  private readonly inputs = new Map<string, CaptureInput>();
  private readonly decks = new Map<Composer, { players: Players; time: number }>();

  constructor(
    private readonly engine: Engine,
    private readonly media: MediaLibrary,
    private readonly onLoss: (message: string) => void,
  ) {}

  /** Keeps these open and in step, each with its world's time, and closes the rest. */
  keep(wanted: ReadonlyMap<Composer, readonly PictureSource[]>): void {
    const present = wanted.get(this.engine.composer) ?? [];
    this.keepDevices(present.flatMap((source) => (source.kind === 'capture' ? source.device : [])));
    for (const world of new Set([...wanted.keys(), ...this.decks.keys()]))
      this.keepVideos(world, wanted.get(world)?.filter((source) => source.kind === 'video') ?? []);
  }

  sight(source: PictureSource, world: Composer): Sight {
    if (source.kind === 'video') return this.sightOfVideo(source, world);
    if (world !== this.engine.composer) return { note: t("A live camera can't be replayed") };
    const key = keyOf(source.device);
    const input = this.inputs.get(key);
    return { frame: input?.frame, stamp: `${key} ${input?.frameCount}`, note: input?.trouble };
  }

  private sightOfVideo(source: VideoSource, world: Composer): Sight {
    const seconds = secondsIn(source, world);
    const duration = this.media.video(source.media)?.duration;
    if (duration !== undefined && seconds < 0) return { note: t("The video hasn't begun") };
    if (duration !== undefined && seconds >= duration) return { note: t('The video has ended') };
    const players = this.decks.get(world)?.players;
    const frame = players?.frame(source.id);
    if (frame) return { frame, stamp: `${source.id} ${source.media} ${players?.frameCount(source.id)}` };
    const problem = this.media.problem(source.media);
    // A thumbnail has no room for the folder.
    const path = world.show.media.find(({ id }) => id === source.media)?.path ?? '';
    return { note: problem && translate(problem.replace(path, () => path.split(/[\\/]/).at(-1) ?? '')) };
  }

  private keepDevices(devices: readonly CaptureDevice[]): void {
    const wanted = new Map(devices.map((device) => [keyOf(device), device]));
    for (const [key, input] of this.inputs) {
      if (wanted.has(key)) continue;
      input.close();
      this.inputs.delete(key);
    }
    const listener = { onChange: () => this.captured.emit(), onLoss: this.onLoss };
    for (const [key, device] of wanted)
      if (!this.inputs.has(key)) this.inputs.set(key, new CaptureInput(device, this.devices, listener));
  }

  private keepVideos(world: Composer, videos: readonly VideoSource[]): void {
    const { engine, media } = this;
    const deck = this.decks.get(world) ?? { players: media.players(() => engine.wake()), time: world.time };
    this.decks.set(world, deck);
    const rate = this.rateOf(world, deck.time);
    deck.time = world.time;
    deck.players.follow(
      videos.map((source) => {
        const seconds = Math.min(secondsIn(source, world), media.video(source.media)?.duration ?? Infinity);
        return { id: source.id, media: source.media, seconds: Math.max(0, seconds), rate };
      }),
    );
  }

  /** The song stands still in a pre-roll, and in the parts of a replay where it was paused. */
  private rateOf(world: Composer, before: number): number {
    const { engine } = this;
    if (world === engine.composer) return engine.position < 0 ? 0 : engine.speed;
    return world.time > before ? (engine.replay.running?.speed ?? 0) : 0;
  }
}
