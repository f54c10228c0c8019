import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import './loading-files.css';

const MOST_NAMED = 3;

/** The files that the host is reading, and that this window is fetching or decoding. */
export function LoadingFiles(): ReactNode {
  const loads = useCell(useApp().media.loads.running);
  const reading = useStatus()?.reading ?? [];
  const files = new Map<string, { stage: string; percent?: number }>();
  for (const name of reading) files.set(name, { stage: t('reading') });
  for (const { name, percent } of loads) {
    if (percent !== undefined) files.set(name, { stage: `${percent}%`, percent });
    else if (!files.has(name)) files.set(name, { stage: t('loading') });
  }
  if (files.size === 0) return null;
  return (
    <ul className="loading-files" aria-label={t('Files that are loading')}>
      {[...files].slice(0, MOST_NAMED).map(([name, { stage, percent }]) => (
        <li key={name}>
          <span>{name}</span>
          <small>{stage}</small>
          <div
            role="progressbar"
            aria-label={name}
            aria-valuenow={percent}
            style={percent === undefined ? undefined : { width: `${percent}%` }}
          />
        </li>
      ))}
      {files.size > MOST_NAMED && (
        <li>
          <small>{t('and {0} more files', files.size - MOST_NAMED)}</small>
        </li>
      )}
    </ul>
  );
}
