import { type ReactNode, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { useCell } from '../replica/signal';
import './banners.css';

function Banner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className="banner" role="alert">
      <span>{text}</span>
      {children}
      <button type="button" onClick={() => setDismissed(true)}>
        Dismiss
      </button>
    </div>
  );
}

/** What stays wrong until someone sees to it. */
export function Banners(): ReactNode {
  const { notices, replica } = useApp();
  const status = useStatus();
  const faults = useCell(notices.faults);
  const connected = useCell(replica.link.connected);
  const failure = status?.openFailure;
  const problems = [...(status?.problems ?? []), ...faults];
  const more = problems.length > 2 ? ` (and ${problems.length - 2} more, listed in the log)` : '';
  return (
    <>
      {!connected && <Banner text="The host is away. Playback carries on here; reconnecting…" />}
      {failure && (
        <Banner key={failure.at} text={`${failure.message}. The file has been left as it is.`}>
          {failure.backup && (
            <CommandButton command="show.openBackup" args={{ path: failure.path }} className="primary">
              Open the backup of{' '}
              {new Date(failure.backup).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
            </CommandButton>
          )}
        </Banner>
      )}
      {problems.length > 0 && <Banner key={problems.join()} text={problems.slice(0, 2).join(' · ') + more} />}
    </>
  );
}

export function Toasts(): ReactNode {
  const shown = useCell(useApp().notices.shown);
  return (
    <div className="toasts" role="status">
      {shown.map(({ kind, text }) => (
        <p key={text} className={kind === 'notice' ? undefined : 'warning'}>
          {text}
        </p>
      ))}
    </div>
  );
}
