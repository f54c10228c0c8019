import type { ReactNode } from 'react';
import { usePopover } from '../controls/use-popover';
import { t } from '../language/t';
import { OutputSection } from '../ltc-output/output-section';
import { ChaseSection } from './chase-section';
import { ClockChip } from './clock-chip';
import './timecode-panel.css';

/** The top bar's chip that says what the show's clock is, and the panel that it opens. */
export function TimecodePanel(): ReactNode {
  const panel = usePopover();
  return (
    <>
      <ClockChip opens={panel} />
      <section id={panel} popover="auto" className="timecode-panel" aria-label={t('Timecode in and out')}>
        <ChaseSection />
        <OutputSection />
      </section>
    </>
  );
}
