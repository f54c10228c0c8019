import { type LtcOutputSettings, ltcTimebase, messageOf, rateName } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { MUSIC_CHANNELS } from './choose-sink';
import { askForOutputs, outlet } from './ltc-output';
import './output-section.css';

const LEVELS = [0, -3, -6, -10, -14, -18, -24, -30, -40];

function Status({ on }: { on: boolean }): ReactNode {
  const { replica } = useApp();
  const { song } = useShow();
  const { problem } = useCell(outlet);
  const armed = useCell(replica.devices)?.armed;
  const lent = useCell(replica.audioLent);
  const speed = useCell(replica.state)?.anchor.speed;
  const timebase = ltcTimebase(song);
  if (!on)
    return (
      <p className="hint">{t("Sends the song's timecode as LTC while it plays and outputs are armed.")}</p>
    );
  if (problem) return <p className="warning">{translate(problem)}</p>;
  if (!timebase) return <p className="warning">{t("LTC can't run at {0} fps", rateName(song.rate))}</p>;
  if (!armed) {
    return (
      <p className="unarmed">
        <span className="warning">{t('Outputs are not armed yet')}</span>
        <CommandButton command="outputs.arm">{t('Arm outputs')}</CommandButton>
      </p>
    );
  }
  if (!lent) return <p className="hint">{t('Only the window that plays the sound sends it.')}</p>;
  const rate = rateName(timebase.rate) + (timebase.dropFrame ? ' DF' : '');
  return <p>{speed === 1 ? t('Sending {0} fps', rate) : t('Ready: {0} fps, at normal speed only', rate)}</p>;
}

export function OutputSection(): ReactNode {
  const { replica, commands, notices } = useApp();
  const settings = useCell(replica.ltcOutput);
  const { outputs, channels } = useCell(outlet);
  const locked = useShowMode();
  if (!settings) return null;
  const { on, output, channel, level } = settings;
  const choose = (element: HTMLSelectElement, change: Partial<LtcOutputSettings>): void => {
    void commands.run('timecode.send', change);
    element.blur();
  };
  const channelName = (one: number): string =>
    output === '' && one <= MUSIC_CHANNELS
      ? t('Channel {0}, with the music in mono on {1}', one, MUSIC_CHANNELS + 1 - one)
      : t('Channel {0}', one);
  const numbers = Array.from({ length: Math.max(MUSIC_CHANNELS, channels) }, (_, i) => i + 1);
  const listOutputs = (): void =>
    void askForOutputs().catch((error: unknown) =>
      notices.show('refusal', `Outputs are listed only if the microphone is allowed: ${messageOf(error)}`),
    );
  return (
    <section className="ltc-output" aria-label={t('Timecode out')}>
      <header>
        <h3>{t('Timecode out')}</h3>
        <CommandButton command="timecode.send" pressed={on} title={t('Send timecode')}>
          {t('Send timecode')}
        </CommandButton>
      </header>
      <Status on={on} />
      <div className="setting">
        <span>{t('Audio output')}</span>
        <span className="pair">
          <select
            aria-label={t('Audio output')}
            disabled={locked}
            value={output}
            onChange={({ target }) => choose(target, { output: target.value })}
          >
            <option value="">{t("The music's device")}</option>
            {[...new Set([...outputs, output])].filter(Boolean).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          {outputs.length === 0 && !locked && (
            <button type="button" onClick={listOutputs}>
              {t('List others')}
            </button>
          )}
        </span>
      </div>
      <div className="setting">
        <span>{t('Channel')}</span>
        <span className="pair">
          <select
            aria-label={t('Output channel')}
            disabled={locked}
            value={channel}
            onChange={({ target }) => choose(target, { channel: Number(target.value) })}
          >
            {[...new Set([...numbers, channel])].map((one) => (
              <option key={one} value={one}>
                {channelName(one)}
              </option>
            ))}
          </select>
          <select
            aria-label={t('Output level')}
            title={t('Output level')}
            disabled={locked}
            value={level}
            onChange={({ target }) => choose(target, { level: Number(target.value) })}
          >
            {[...new Set([...LEVELS, level])].map((one) => (
              <option key={one} value={one}>{`${one} dBFS`}</option>
            ))}
          </select>
        </span>
      </div>
    </section>
  );
}
