import type { PluginSummary } from '@sequoia/sdk/internal';
import { t, translate } from '../language/t';

export interface PluginStatus {
  /** In a word or two. */
  state: string;
  /** What the user should know besides. */
  note?: string;
  cause?: string;
}

export function statusOf(
  { enabled, running, waiting, status }: PluginSummary,
  safeMode: boolean,
): PluginStatus {
  if (!enabled) return { state: safeMode ? t('Off in safe mode') : t('Off') };
  const cause = status === 'ok' ? undefined : translate(status);
  if (waiting)
    return { state: t('Waiting'), note: t('The change is loaded when the recording ends.'), cause };
  if (!running) return { state: t('Not running'), cause };
  return cause
    ? { state: t('Failed'), note: t('The last good version still runs.'), cause }
    : { state: t('Running') };
}
