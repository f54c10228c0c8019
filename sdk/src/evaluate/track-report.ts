import type { Section } from '../model/show';
import type { EvalMode, EvalTemplate } from './eval-template';

/** One call into a track's template. */
export interface TemplateCall {
  method: keyof EvalTemplate;
  args: readonly unknown[];
  ms: number;
}

/** What the last step did with one track. */
export interface TrackReport {
  /** Every section that the step touched. Only an active one has a weight. */
  sections: { section: Section; mode: EvalMode; weight: number | undefined }[];
  /** The state of the track's object, after all of its tracks and its `resolve`. */
  state: object;
}

/** A template that tells of each call into another, with how long it took. */
export function spiedOn(template: EvalTemplate, tell: (call: TemplateCall) => void): EvalTemplate {
  return new Proxy(template, {
    get(target, method: keyof EvalTemplate) {
      const call = target[method] as ((...args: unknown[]) => void) | undefined;
      if (typeof call !== 'function') return call;
      return (...args: unknown[]): void => {
        const began = performance.now();
        try {
          call.apply(target, args);
        } finally {
          tell({ method, args, ms: performance.now() - began });
        }
      };
    },
  });
}
