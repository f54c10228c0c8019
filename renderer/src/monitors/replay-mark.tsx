import type { ReactNode } from 'react';
import { useApp, useWorld } from '../app';
import { t } from '../language/t';
import type { FeedName } from './feeds';
import './replay-mark.css';

/** The speed of the replay that a monitor is showing, if it is showing one. */
export function useReplaySpeed(name: FeedName): number | undefined {
  const { replay } = useApp().engine;
  return useWorld(() => (replay.running?.on === name ? replay.running.speed : undefined));
}

/** Says, over the picture, that it is of the past, and how far through it is. */
export function ReplayMark({ name }: { name: FeedName }): ReactNode {
  const { replay } = useApp().engine;
  const speed = useReplaySpeed(name);
  const percent = useWorld(() => Math.round((replay.running?.progress ?? 0) * 100));
  if (speed === undefined) return null;
  return (
    <div className="replay-mark" role="status">
      {speed === 1 ? t('Replay') : t('Replay {0}×', speed)}
      <i style={{ width: `${percent}%` }} />
    </div>
  );
}
