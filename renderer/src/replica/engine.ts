import { type Show, type Ticks, ticks } from '@sequoia/sdk';
import { Composer, Player, playheadAt, type Registry, ZERO } from '@sequoia/sdk/internal';
import { t } from '../language/t';
import type { Replica } from './replica';
import { Cell, Signal } from './signal';

/** With nothing moving, the window steps this seldom, and spares the battery. */
const IDLE_STEP_MS = 100;
const STAY_AWAKE_MS = 500;

/** Evaluates the replica at each screen refresh. Everything that moves listens to `stepped`. */
export class Engine {
  readonly composer: Composer;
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
  private lastStep = 0;

  constructor(
    private readonly replica: Replica,
    registry: Registry,
  ) {
    this.composer = new Composer(registry, { onFault: () => this.revision++, t });
    this.player = new Player(this.composer);
    replica.replaced.subscribe(() => {
      this.player = new Player(this.composer);
    });
    // At once, and not at the next refresh: a hidden window gets none, and still has to sound.
    replica.state.subscribe(() => this.refresh());
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      const moving = now < this.awakeUntil || replica.state.value?.anchor.speed;
      if (moving || now - this.lastStep > IDLE_STEP_MS) this.step();
    };
    this.step();
    requestAnimationFrame(onFrame);
  }

  /** Steps at once, because the show or the plugins have changed. */
  refresh(): void {
    this.revision++;
    this.wake();
    this.step();
  }

  /** Steps at every refresh for a while. */
  wake(): void {
    this.awakeUntil = performance.now() + STAY_AWAKE_MS;
  }

  private step(): void {
    const state = this.replica.state.value;
    this.lastStep = performance.now();
    if (state) {
      const { composer } = this;
      const clock = this.replica.link.clock.at(this.lastStep);
      composer.load(this.preview?.(state.show) ?? state.show, state.anchor.song, state.live.objects);
      this.player.step(state.anchor, clock);
      this.position = ticks(Math.min(playheadAt(state.anchor, clock).position, composer.song.length));
      this.stepped.emit();
    }
    this.ready.set(state !== null);
  }
}
