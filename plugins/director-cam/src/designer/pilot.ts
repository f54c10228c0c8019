import type { Designer } from './designer';
import { nowInSeconds } from './flight-log';
import { FLYING_KEYS } from './flying-keys';
import { readGamepad } from './gamepad';
import { AXES, type Motion } from './steering';

/** The camera has some weight: this long after a push, it has made about two thirds of the move. */
const INERTIA_SECONDS = 0.09;
/** What is left of a move when it counts as made. */
const SETTLED = 1e-4;
const FAST = 3;
/** A window that was frozen doesn't throw the camera across the hall. */
const LONGEST_STEP_SECONDS = 0.5;

function worksItself(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    !!target.closest(
      'input, select, textarea, [contenteditable], dialog, [role="dialog"], [role="separator"]',
    )
  );
}

/** Turns held keys, a gamepad and the pointer's pushes into the designer's camera moves. */
export class Pilot {
  private readonly held = new Map<string, Motion>();
  /** Pushed, and not yet moved. */
  private owed: Motion = {};
  /** The flight or the key that it was pushed for. */
  private flying: unknown;
  private fast = false;
  private padWasPressed = true;
  private keysCountedTo = 0;

  constructor(
    private readonly designer: Designer,
    private readonly onPadButton: () => void,
  ) {}

  /** What is left of a push must not carry over to another key, nor past a landing. */
  push(motion: Motion, times = 1): void {
    const { state } = this.designer;
    const flying = state?.flight ?? state?.draft.key;
    if (flying !== this.flying) this.owed = {};
    this.flying = flying;
    for (const axis of AXES) this.owed[axis] = (this.owed[axis] ?? 0) + (motion[axis] ?? 0) * times;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const listening = new AbortController();
    // Before the window's own listener, which leaves alone a key that has been dealt with.
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', (event) => this.onKey(event), options);
    addEventListener('keyup', (event) => this.onKey(event), options);
    addEventListener('blur', () => this.held.clear(), { signal: listening.signal });
    let last = nowInSeconds();
    const onFrame = (): void => {
      frame = requestAnimationFrame(onFrame);
      const now = nowInSeconds();
      this.countKeys(now);
      this.step(Math.min(now - last, LONGEST_STEP_SECONDS));
      last = now;
    };
    let frame = requestAnimationFrame(onFrame);
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }

  private onKey(event: KeyboardEvent): void {
    // By the events' own times, so that a tap between two refreshes counts for as long as it was.
    this.countKeys(event.timeStamp / 1000);
    this.fast = event.shiftKey;
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.metaKey) this.held.clear();
    if (event.type === 'keyup') {
      this.held.delete(event.code);
      return;
    }
    const key = FLYING_KEYS.find(({ code }) => code === event.code);
    const forOthers =
      event.ctrlKey || event.metaKey || event.altKey || event.isComposing || worksItself(event.target);
    if (!key || (forOthers && !this.held.has(key.code))) return;
    event.preventDefault();
    this.held.set(key.code, key.motion);
  }

  private countKeys(until: number): void {
    const time = Math.max(0, Math.min(until - this.keysCountedTo, LONGEST_STEP_SECONDS));
    for (const motion of this.held.values()) this.push(motion, time * (this.fast ? FAST : 1));
    this.keysCountedTo = Math.max(until, this.keysCountedTo);
  }

  private step(took: number): void {
    const pad = readGamepad();
    this.push(pad?.speeds ?? {}, took);
    if (pad?.pressed && !this.padWasPressed) this.onPadButton();
    this.padWasPressed = pad?.pressed ?? false;

    const share = 1 - Math.exp(-took / INERTIA_SECONDS);
    const motion: Motion = {};
    for (const axis of AXES) {
      const owed = this.owed[axis] ?? 0;
      if (Math.abs(owed) > SETTLED) motion[axis] = owed * share;
    }
    this.push(motion, -1);
    if (Object.keys(motion).length > 0) this.designer.steer(motion, took);
    this.designer.tick();
  }
}
