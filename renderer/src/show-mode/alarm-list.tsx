import type { ReactNode } from 'react';
import { useApp, useWorld } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { outlet } from '../ltc-output/ltc-output';
import { useCell } from '../replica/signal';
import { alarmsOf } from './alarms';

/** Beside the countdown, where the director is looking. A lamp in the top bar is too easily missed. */
export function AlarmList(): ReactNode {
  const { replica, engine } = useApp();
  const alarms = alarmsOf({
    connected: useCell(replica.link.connected),
    outputs: useCell(replica.devices),
    chase: useCell(replica.chase),
    timecodeOut: { on: useCell(replica.ltcOutput)?.on === true, problem: useCell(outlet).problem },
    ...useWorld(({ song }) => ({
      playing: Boolean(replica.state.value?.anchor.speed),
      midSong: engine.position > 0 && engine.position < song.length,
    })),
  });
  return (
    <div className="alarms" role="log" aria-label={t('Alarms')}>
      {alarms.map(({ about, headline, detail, remedy }) => (
        <p key={about} title={detail}>
          <b>{headline}</b>
          <span>{detail}</span>
          {remedy && <CommandButton command={remedy.command}>{remedy.label}</CommandButton>}
        </p>
      ))}
    </div>
  );
}
