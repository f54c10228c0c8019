import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import type { DesignerState } from './designer';
import { keysOf } from './draft';
import { nowInSeconds } from './flight-log';

const percent = (share: number): string => `${Math.min(1, share) * 100}%`;

/** The keys of the move along its time. A click goes to one. */
export function KeyStrip({ kit: { t, run }, state }: { kit: WindowKit; state: DesignerState }): ReactNode {
  const { draft, flight, audition } = state;
  const keys = flight?.keys ?? keysOf(draft.design);
  const length = keys.at(-1)?.at || 1;
  return (
    <div className="key-strip" style={{ color: draft.color }}>
      {keys.map(({ at }, key) => (
        <button
          key={at}
          type="button"
          tabIndex={-1}
          disabled={!!flight}
          style={{ left: percent(at / length) }}
          aria-pressed={!flight && key === draft.key}
          title={t('Key {0}, at {1} s', key + 1, at.toFixed(2))}
          onClick={() => run('designer.key', { key })}
        />
      ))}
      {audition !== undefined && (
        <i style={{ left: percent((nowInSeconds() - audition) / draft.design.seconds) }} />
      )}
    </div>
  );
}
