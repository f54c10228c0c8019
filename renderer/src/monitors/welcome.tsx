import { type ReactNode, useEffect, useState } from 'react';
import { useApp, useStatus } from '../app';
import { t } from '../language/t';
import { useCell } from '../replica/signal';

/** The three keys to try. It lights the step that is due, and goes once a take has been played back. */
export function Welcome(): ReactNode {
  const { workspace, replica } = useApp();
  const welcomed = useCell(workspace.welcomed);
  const recording = useStatus()?.recording != null;
  const playing = Boolean(useCell(replica.state)?.anchor.speed);
  const [recorded, setRecorded] = useState(false);
  useEffect(() => {
    if (recording) setRecorded(true);
    else if (recorded && playing) {
      setRecorded(false);
      workspace.welcomed.set(true);
    }
  }, [recording, recorded, playing, workspace]);
  if (welcomed) return null;
  const due = recording ? 1 : recorded ? 2 : 0;
  const steps = [
    ['R', t('Record a take')],
    ['1 … 0', t('Cut cameras to the music, then R to stop')],
    ['Space', t('Watch it come back')],
  ];
  return (
    <section className="welcome" aria-label={t('Three keys to try')}>
      <header>
        <b>{t('Cut your first song')}</b>
        <button type="button" className="quiet" onClick={() => workspace.welcomed.set(true)}>
          {t('Got it')}
        </button>
      </header>
      {steps.map(([key, text], i) => (
        <p key={key} aria-current={i === due ? 'step' : undefined}>
          <kbd>{key}</kbd>
          {text}
        </p>
      ))}
    </section>
  );
}
