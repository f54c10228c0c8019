import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from './sheet';

export function LogSheet(): ReactNode {
  const { replica, notices } = useApp();
  const status = useStatus();
  const lines = useCell(replica.log);
  const problems = [...(status?.problems ?? []), ...useCell(notices.faults)];
  const trace = (
    <CommandButton command="log.trace" pressed={status?.tracing === true}>
      {t('Trace sections and cuts')}
    </CommandButton>
  );
  return (
    <Sheet title={t('Log')} className="log-sheet" tools={trace}>
      {/* The list runs bottom up, so that it stays at its newest line without being scrolled. */}
      <div className="scrolls" role="log">
        <div>
          {lines.map(({ at, level, text }, i) => (
            <p key={i} className={level === 'error' ? 'warning' : undefined}>
              <time>{new Date(at).toLocaleTimeString([], { hour12: false })}</time> {translate(text)}
            </p>
          ))}
          {problems.map((problem) => (
            <p key={problem} className="warning">
              {translate(problem)}
            </p>
          ))}
        </div>
      </div>
    </Sheet>
  );
}
