import type { Id, Section, Track } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { ObjectView, World } from './world';

export const EvalType = { Play: 'Play', Scrub: 'Scrub', Jump: 'Jump' } as const;
export type EvalType = keyof typeof EvalType;

export const EvalMode = {
  EEM_Inside: 'EEM_Inside',
  EEM_JumpIn: 'EEM_JumpIn',
  EEM_JumpOut: 'EEM_JumpOut',
  EEM_JumpOver: 'EEM_JumpOver',
} as const;
export type EvalMode = keyof typeof EvalMode;

/** How many overlapping sections a track evaluates unless its type says otherwise: enough to crossfade. */
export const MAX_EVAL_COUNT = 2;

/** A section being evaluated. The composer updates `mode`, `weight` and `elapsed` before each step. */
export interface ActiveSection<Data = unknown> {
  readonly id: Id;
  readonly data: Data;
  readonly section: Section<Data>;
  readonly mode: EvalMode;
  /** 0 to 1. A track's weights sum to at most 1, and the rest belongs to what lies below the track. */
  readonly weight: number;
  /** The section's own time: how long since its start, plus its offset. */
  readonly elapsed: Ticks;
}

export interface TemplateContext<State extends object = object> {
  /**
   * The binding's state, the same object at every step. It starts each step at the rest values and
   * holds what earlier tracks wrote. Replace its values; don't change them in place.
   */
  readonly state: State;
  readonly object: ObjectView<unknown, State>;
  readonly world: World;
  /** The template's own track, as it is now. */
  readonly track: Track;
}

/** The logic of one track. It keeps no history: what it writes depends only on its source and `to`. */
export interface EvalTemplate<Data = unknown, State extends object = object> {
  /** Called once, on first use. */
  initTemplate(context: TemplateContext<State>): void;
  /** Called only when the active sections, anything in one of them, or the type has changed. */
  setTemplateSource(sections: readonly ActiveSection<Data>[], type: EvalType): void;
  evaluate(from: Ticks, to: Ticks, type: EvalType): void;

  onStart?(): void;
  onPause?(): void;
  onStop?(): void;
  /** Every enter gets its exit, whatever happens to the show in between. */
  onEnterTrack?(): void;
  onEnterSection?(section: Section<Data>): void;
  onExitSection?(section: Section<Data>): void;
  onExitTrack?(): void;
}

/** A template from one function, which is called at each step that has an active section. */
export function template<Data, State extends object>(
  write: (state: State, sections: readonly ActiveSection<Data>[], context: TemplateContext<State>) => void,
): () => EvalTemplate<Data, State> {
  return () => {
    let context: TemplateContext<State>;
    let source: readonly ActiveSection<Data>[] = [];
    return {
      initTemplate(given) {
        context = given;
      },
      setTemplateSource(sections) {
        source = sections;
      },
      evaluate() {
        if (source.length > 0) write(context.state, source, context);
      },
    };
  };
}
