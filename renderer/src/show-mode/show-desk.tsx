import type { ReactNode } from 'react';
import { useShow } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { Monitors } from '../monitors/monitors';
import { Contained, PluginPanels } from '../plugins/panels';
import { SetList } from '../side-bar/set-list';
import { AlarmList } from './alarm-list';
import { ConfirmationBar } from './confirmation-bar';
import { NextShots } from './next-shots';
import './show-desk.css';

function Takes(): ReactNode {
  const rig = useShow().gallery()?.object;
  if (!rig) return null;
  const asRun = rig.binding?.takes.find((take) => take.recording);
  return (
    <section className="show-takes" aria-label={t('Takes')}>
      <h2>{t('Takes')}</h2>
      <p className={rig.take ? undefined : 'warning'}>{rig.take?.name ?? t('None: cut by hand')}</p>
      {asRun && <p className="as-run">{asRun.name}</p>}
    </section>
  );
}

/** The camera commands are the rig's plugin's, under the names that the control API gives them. */
function TakeOver(): ReactNode {
  return (
    <section className="panel take-over" aria-label={t('Take over')}>
      <p className="hint">{t('A digit cuts at once, until the next cut')}</p>
      <CommandButton command="camera.hold">{t('Hold the shot')}</CommandButton>
      <CommandButton command="camera.rejoin">{t('Rejoin the take')}</CommandButton>
      <CommandButton command="camera.safe" args={{ hold: true }}>
        {t('Safe shot, and hold')}
      </CommandButton>
      <CommandButton command="outputs.disarm">{t('Outputs off')}</CommandButton>
    </section>
  );
}

/** The window in show mode. The timeline and the inspector give their room to what is coming. */
export function ShowDesk(): ReactNode {
  return (
    <main className="show-desk">
      <div className="show-gallery">
        <aside className="panel side-bar">
          <SetList world={useShow()} />
          <Contained name={t('Takes')}>
            <Takes />
          </Contained>
        </aside>
        <Monitors />
      </div>
      <PluginPanels />
      <div className="show-lower">
        <Contained name={t('Next shots')}>
          <NextShots />
        </Contained>
        <AlarmList />
        <TakeOver />
        <ConfirmationBar />
      </div>
    </main>
  );
}
