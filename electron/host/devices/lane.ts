import { EvalType, type Id, type SectionIndex, type Show, type Ticks, ticks } from '@sequoia/sdk';
import {
  type Anchor,
  Composer,
  findRig,
  type LiveState,
  type OneShot,
  Player,
  playheadAt,
  type Registry,
} from '@sequoia/sdk/internal';
import type { CueMarks } from './cue-marks';
import { nextStart } from './next-start';

/** Plays the show for the devices that have one latency offset: in forward play, that much ahead of the clock. */
export class Lane {
  readonly composer: Composer;
  /** The tracks of its devices. */
  indexes: SectionIndex[] = [];
  private readonly player: Player;
  private pass = Number.NaN;
  private joined = false;

  constructor(
    private readonly latency: Ticks,
    registry: Registry,
    readonly drives: (bindingType: string, object: Id) => boolean,
    onOneShot: (cue: OneShot, lane: Lane) => void,
  ) {
    this.composer = new Composer(registry, { only: drives, onOneShot: (cue) => onOneShot(cue, this) });
    this.player = new Player(this.composer);
  }

  load(show: Show, song: Id, live: LiveState['objects']): void {
    this.composer.load(show, song, live);
  }

  /** The first step is the slowest, and is better taken before any cue depends on it. */
  warmUp(): void {
    this.composer.evaluate(this.composer.time, this.composer.time, EvalType.Jump);
  }

  /** Returns the kind of step that its drivers are to be told of. */
  step(anchor: Anchor, clock: Ticks, marks: CueMarks): EvalType {
    if (!this.joined) {
      this.joined = true;
      this.composer.marks = marks.of(playheadAt(anchor, clock));
      // It joins at the playhead, so that the cues within its offset are sent at once and not skipped.
      this.player.step(anchor, clock);
    }
    this.player.step(anchor, ticks(clock + this.ahead(anchor)));
    const before = this.pass;
    this.pass = this.composer.pass;
    if (this.pass === before) return EvalType.Play;
    return anchor.scrubbed && anchor.speed === 0 ? EvalType.Scrub : EvalType.Jump;
  }

  /** When its next section starts, or the next cut, which a device may be following. */
  due(anchor: Anchor, clock: Ticks): number {
    const rig = findRig(this.composer);
    const indexes = rig ? [...this.indexes, rig.object.sections(rig.switcher.track)] : this.indexes;
    const ahead = this.ahead(anchor);
    return nextStart(indexes, anchor, clock + ahead) - ahead;
  }

  private ahead({ speed }: Anchor): number {
    return speed > 0 ? this.latency : 0;
  }
}
