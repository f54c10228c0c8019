import { type Picture, Refusal, toSeconds, type World } from '@sequoia/sdk';
import { ViewStore } from '@sequoia/sdk/view';
import { frame } from '../framing';
import type { RigTypes, RigView } from '../handles';
import type { Design } from '../model';
import { rigIn } from '../rig-lookup';
import { stanceOf } from '../stance';
import { AS_DESIGNED, changeKey, type Draft, keyOf, keysOf, stillAtKey, withKeys } from './draft';
import { type FlightLog, nowInSeconds } from './flight-log';
import { type Motion, steer } from './steering';

export interface DesignerState {
  draft: Draft;
  /** Whether closing would lose work. */
  unstored?: boolean;
  /** All that is unstored is where a still camera stands, which a flight starts from and so doesn't lose. */
  onlyPlaced?: boolean;
  /** When the move began to play on the preview, by `nowInSeconds`. */
  audition?: number;
  /** While the camera is on program. */
  flight?: FlightLog;
  /** The camera is being lined up for its next flight in a pass, so there is nothing to store. */
  betweenFlights?: boolean;
}

/** How long an audition rests on its last picture. */
const AUDITION_TAIL_SECONDS = 0.5;

/** The shot designer of one window. Its state is undefined while it is closed. */
export class Designer extends ViewStore<DesignerState | undefined> {
  /** The subject's height above the deck, when it was last drawn. */
  private ground = 1;

  constructor(readonly types: RigTypes) {
    super(undefined);
  }

  /** Refuses unless it is open, and off program. */
  get designing(): DesignerState {
    if (!this.state) throw new Refusal('Open the shot designer first');
    if (this.state.flight) throw new Refusal('The camera is on program; stop flying first');
    return this.state;
  }

  /** While it is, the director is cutting, and the keys that choose and take a preview stay the board's. */
  get live(): boolean {
    return !!(this.state?.flight ?? this.state?.betweenFlights);
  }

  edit(change: (draft: Draft) => Draft): void {
    const { draft, betweenFlights } = this.designing;
    this.set({ draft: change(draft), unstored: !betweenFlights, betweenFlights });
  }

  /** Moves the camera on program if it is there, and else the draft's key. It took `took` seconds. */
  steer(motion: Motion, took: number): void {
    const { state } = this;
    if (!state) return;
    if (!state.flight) {
      const { draft, betweenFlights, unstored, onlyPlaced } = state;
      this.set({
        draft: changeKey(draft, steer(stanceOf(keyOf(draft)), motion, this.ground)),
        unstored: !betweenFlights,
        onlyPlaced: keysOf(draft.design).length === 1 && (!unstored || onlyPlaced),
        betweenFlights,
      });
      return;
    }
    state.flight.move(steer(state.flight.stance, motion, this.ground), took);
    this.set({ ...state });
  }

  /** Ends the flight in this window. Unless a take has it, its path becomes the draft, at its last key. */
  land(recorded: boolean): void {
    const { draft, flight } = this.state ?? {};
    if (!draft || !flight) return;
    flight.flush();
    const keys = recorded ? [{ ...flight.stance, at: 0 }] : flight.keys;
    const design = withKeys({ ...draft.design, move: 'static', easing: 'linear' }, keys);
    this.set({
      draft: { ...draft, design, key: keys.length - 1 },
      unstored: !recorded && keys.length > 1,
      betweenFlights: recorded,
    });
  }

  /** Does what is due at a screen refresh. */
  tick(): void {
    const { state } = this;
    state?.flight?.sendIfDue();
    if (state?.audition === undefined) return;
    const over = nowInSeconds() - state.audition > state.draft.design.seconds + AUDITION_TAIL_SECONDS;
    this.set({ ...state, audition: over ? undefined : state.audition });
  }

  /** What the preview monitor shows. */
  picture(world: World): Picture {
    const rig = rigIn(this.types, world);
    if (!rig || !this.state) return [];
    const { draft, audition, flight } = this.state;
    if (rig.live.flight) flight?.follow(toSeconds(world.clock), rig.live.flight.keys);
    if (flight)
      return this.through(
        { ...withKeys(draft.design, [{ ...flight.stance, at: 0 }]), move: 'static' },
        0,
        rig,
        world,
      );
    if (audition !== undefined) return this.through(draft.design, nowInSeconds() - audition, rig, world);
    return this.through(stillAtKey(draft), 0, rig, world);
  }

  private through(design: Design, time: number, rig: RigView, world: World): Picture {
    const targets = [{ target: rig.state.target, weight: 1 }];
    const { camera, ground } = frame(rig.data, design, AS_DESIGNED, targets, time, world);
    this.ground = ground;
    return [{ camera, weight: 1 }];
  }
}
