import type { ReactNode } from 'react';
import { t } from '../language/t';

export function ChaseSection(): ReactNode {
  return (
    <section>
      <h3>{t('Timecode in')}</h3>
    </section>
  );
}
