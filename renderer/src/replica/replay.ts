import { EvalType, type Show, seconds, type Ticks } from '@sequoia/sdk';
import {
  Composer,
  clampTicks,
  type Reel,
  type Registry,
  type Scene,
  sceneAt,
  tapeTimeAt,
} from '@sequoia/sdk/internal';
import { t } from '../language/t';

const SETTLE = seconds(1);

/** The show with the takes active that were then, where they still exist. */
function withTakes(show: Show, { song: id, takes }: Scene): Show {
  const songs = show.songs.map((song) => {
    if (song.id !== id) return song;
    const bindings = song.bindings.map((binding) => {
      const activeTake = takes[binding.id] ?? null;
      const exists = activeTake === null || binding.takes.some((take) => take.id === activeTake);
      return exists && activeTake !== binding.activeTake ? { ...binding, activeTake } : binding;
    });
    return { ...song, bindings };
  });
  // What is worked out from a show is kept only if it is frozen.
  return Object.freeze({ ...show, songs });
}

/** Evaluates the past for the monitor that is replaying it, beside the engine's present. */
export class Replay {
  readonly composer: Composer;
  /** The monitor, the speed, and how much of it has been shown, from 0 to 1. */
  running: { on: 'preview' | 'program'; speed: number; progress: number } | undefined;
  /** It has just ended. Its world stands still and its presenters are still updated, so that a video stops. */
  settling = false;
  private endedAt = -Infinity;
  private shown: { from: Show; takes: string; show: Show } | undefined;

  constructor(private readonly registry: Registry) {
    this.composer = new Composer(registry, { t });
  }

  step(show: Show, reel: Reel | null, clock: Ticks): void {
    const { composer, running } = this;
    this.running = undefined;
    if (!reel || reel.on === 'show') {
      if (running) this.endedAt = clock;
      this.settling = clock - this.endedAt < SETTLE;
      composer.clock = clock;
      return;
    }
    this.settling = false;
    const time = tapeTimeAt(reel, clock);
    const scene = sceneAt(reel.tape, time, show, this.registry);
    if (!show.songs.some(({ id }) => id === scene.song)) return;
    const takes = JSON.stringify(scene.takes);
    if (this.shown?.from !== show || this.shown.takes !== takes)
      this.shown = { from: show, takes, show: withTakes(show, scene) };
    composer.load(this.shown.show, scene.song, scene.live);
    const type = running && scene.pass === composer.pass ? EvalType.Play : EvalType.Jump;
    Object.assign(composer, { clock: scene.clock, pass: scene.pass, unscaled: scene.unscaled });
    const to = clampTicks(scene.position, 0, composer.song.length - 1);
    composer.evaluate(type === EvalType.Play ? composer.time : to, to, type);
    this.running = {
      on: reel.on,
      speed: reel.speed,
      progress: (time - reel.start) / (reel.end - reel.start),
    };
  }
}
