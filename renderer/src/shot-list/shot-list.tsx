import type { ReactNode } from 'react';
import { t } from '../language/t';

export function ShotList(): ReactNode {
  return (
    <section className="panel shot-list" aria-label={t('Shot list')}>
      <h2>{t('Shot list')}</h2>
    </section>
  );
}
