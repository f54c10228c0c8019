import { type Show, type Ticks, ticks } from '@sequoia/sdk';
import {
  type Anchor,
  Composer,
  type LiveState,
  Player,
  playheadAt,
  type Registry,
  retraced,
  sceneAt,
  tapeTimeAt,
  ZERO,
} from '@sequoia/sdk/internal';
import { t } from '../language/t';
import { Replay } from './replay';
import type { Replica, ShowState } from './replica';
import { Cell, Signal } from './signal';

/** With nothing moving, the window steps this seldom, and spares the battery. */
const IDLE_STEP_MS = 100;
const STAY_AWAKE_MS = 500;
/** A camera that follows captured motion takes this long to come to rest. */
const FLOW_ON_MS = 3000;

/** Evaluates the replica at each screen refresh, unless it is held. Everything that moves listens to `stepped`. */
export class Engine {
  readonly composer: Composer;
  readonly replay: Replay;
  readonly stepped = new Signal();
  /** Whether there is a show, and the composer has evaluated it. */
  readonly ready = new Cell(false);
  /** Counts changes to the show, to the live state and to what is switched off. */
  revision = 0;
  /** The playhead. Unlike the composer's time, it is negative in a pre-roll and reaches the song's end. */
  position: Ticks = ZERO;
  /** While a panel drags: the show as it would be if the drag ended now. */
  preview: ((show: Show) => Show) | undefined;
  private player: Player;
  private awakeUntil = 0;
  /** Something has asked for a step since the last. */
  private woken = false;
  private hold: { skipped: boolean } | undefined;
  private flowsUntil = 0;
  private lastStep = 0;

  constructor(
    private readonly replica: Replica,
    registry: Registry,
  ) {
    this.composer = new Composer(registry, { onFault: () => this.revision++, t });
    this.player = new Player(this.composer);
    this.replay = new Replay(registry);
    replica.replaced.subscribe(() => {
      this.player = new Player(this.composer);
    });
    // At once, and not at the next refresh: a hidden window gets none, and still has to sound.
    replica.state.subscribe(() => this.refresh());
    replica.reel.subscribe(() => this.wake());
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      if (this.woken || now - this.lastStep > IDLE_STEP_MS) this.step();
      else if (this.hold) this.hold.skipped = true;
      else if (now < this.awakeUntil || this.moving) this.step();
    };
    this.step();
    requestAnimationFrame(onFrame);
  }

  get rewinding(): boolean {
    return this.replica.reel.value?.on === 'show';
  }

  /** How fast the playhead runs. A rewind moves it by other means. */
  get speed(): number {
    return this.rewinding ? 0 : (this.replica.state.value?.anchor.speed ?? 0);
  }

  /** Dense samples are coming in, so the show moves with the clock even while it is paused. */
  get flowing(): boolean {
    return this.lastStep < this.flowsUntil;
  }

  /** The show is played, rewound, replayed or captured. */
  get moving(): boolean {
    const { state, reel } = this.replica;
    return Boolean(this.flowing || state.value?.anchor.speed || reel.value);
  }

  flow(): void {
    this.flowsUntil = performance.now() + FLOW_ON_MS;
  }

  /** Steps at once, because the show or the plugins have changed. */
  refresh(): void {
    this.revision++;
    this.wake();
    this.step();
  }

  /** What a screen shows: the present, unless it has a replay on it. */
  worldOn(screen: string): Composer {
    return this.replay.running?.on === screen ? this.replay.composer : this.composer;
  }

  /** Steps at the next refresh, and stays awake. */
  wake(): void {
    this.woken = true;
    this.stayAwake();
  }

  /** Steps at every refresh for a while, as it does in play. */
  stayAwake(): void {
    this.awakeUntil = performance.now() + STAY_AWAKE_MS;
  }

  /**
   * Until the returned function is called, the passing of time alone makes no more steps than an idle window
   * takes. If a refresh went by meanwhile, it then steps at once.
   */
  holdSteps(): () => void {
    const hold = { skipped: false };
    this.hold = hold;
    return () => {
      this.hold = undefined;
      if (hold.skipped) this.step();
    };
  }

  /** In a rewind the host moves the show only now and then, and the reel has what lies between. */
  private asShown(
    { show, anchor, live }: ShowState,
    clock: Ticks,
  ): { anchor: Anchor; live: LiveState['objects'] } {
    const reel = this.replica.reel.value;
    if (reel?.on !== 'show') return { anchor, live: live.objects };
    const scene = sceneAt(reel.tape, tapeTimeAt(reel, clock), show, this.composer.registry);
    return { anchor: retraced(anchor, { ...scene, song: anchor.song }, clock), live: scene.live };
  }

  private step(): void {
    const state = this.replica.state.value;
    this.lastStep = performance.now();
    this.woken = false;
    if (state) {
      const { composer } = this;
      const clock = this.replica.link.clock.at(this.lastStep);
      const { anchor, live } = this.asShown(state, clock);
      composer.load(this.preview?.(state.show) ?? state.show, anchor.song, live);
      this.player.step(anchor, clock);
      this.replay.step(state.show, this.replica.reel.value, clock);
      this.position = ticks(Math.min(playheadAt(anchor, clock).position, composer.song.length));
      this.stepped.emit();
    }
    this.ready.set(state !== null);
  }
}
