import type { SectionIndex } from '../model/section-index';
import type { Section } from '../model/show';
import { EvalMode } from './eval-template';

export interface EvalSection {
  section: Section;
  mode: EvalMode;
}

/** Each section that a step touches, in time order. `first` says that nothing was evaluated before it. */
export function getEvalSections(
  index: SectionIndex,
  from: number,
  to: number,
  first: boolean,
): EvalSection[] {
  return index.touching(Math.min(from, to), Math.max(from, to)).map((i) => {
    const section = index.sections[i] as Section;
    const contains = (time: number): boolean => section.start <= time && time < (index.ends[i] as number);
    if (contains(to))
      return { section, mode: contains(from) && !first ? EvalMode.EEM_Inside : EvalMode.EEM_JumpIn };
    return { section, mode: contains(from) ? EvalMode.EEM_JumpOut : EvalMode.EEM_JumpOver };
  });
}
