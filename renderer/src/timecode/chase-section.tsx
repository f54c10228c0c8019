import { formatTimecode, frameAt, type Sequence, seconds, snapToFrame } from '@sequoia/sdk';
import type { ChaseState } from '@sequoia/sdk/internal';
import { type ReactNode, useId } from 'react';
import { useApp, useShow } from '../app';
import { CommandButton } from '../controls/command-button';
import { readNumber } from '../controls/read-number';
import { TextField } from '../controls/text-field';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import './chase-section.css';
import { lockWords } from './words';

/** In dB, the meter's left end. */
const QUIETEST = -60;
/** The menu's values are inputs' names after this mark, so that none can be mistaken for "None". */
const NAMED = '=';

function offsetText(ms: number, song: Sequence): string {
  const size = Math.abs(ms);
  const sign = ms < 0 ? '-' : ms > 0 ? '+' : '';
  if (size < 10_000) return `${sign}${Number(size.toFixed(1))}ms`;
  return sign + formatTimecode(frameAt(snapToFrame(seconds(size / 1000), song.rate), song.rate), song);
}

function Incoming({ state }: { state: ChaseState }): ReactNode {
  const { text, troubled } = lockWords(state);
  const { incoming, rate, level } = state;
  return (
    <>
      <div className="incoming">
        <output aria-label={t('Incoming timecode')} aria-live="off">
          {incoming ?? '--:--:--:--'}
        </output>
        <span className="hint">{rate && t('{0} fps', rate)}</span>
        <b className={troubled ? 'warning' : undefined}>{text}</b>
      </div>
      <div className="setting">
        <span>{t('Input level')}</span>
        <span className="level">
          <meter aria-label={t('Input level')} min={QUIETEST} max={0} value={level ?? QUIETEST} />
          <small>{level === null ? t('silent') : `${level} dB`}</small>
        </span>
      </div>
    </>
  );
}

function Typed(props: {
  name: string;
  hint: string;
  value: string;
  onCommit(text: string): void;
}): ReactNode {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{props.name}</label>
      <span className="typed">
        <TextField id={id} value={props.value} onCommit={props.onCommit} />
        <small>{props.hint}</small>
      </span>
    </div>
  );
}

export function ChaseSection(): ReactNode {
  const { replica, commands } = useApp();
  const state = useCell(replica.chase);
  const { song } = useShow();
  if (!state) return null;
  const { on, input, channel } = state;
  const set = (change: object): void => void commands.run('timecode.settings', change);
  const setSeconds = (key: string) => (text: string) => set({ [key]: readNumber(text, { unit: 's' }) });
  const choose = (element: HTMLSelectElement, change: object): void => {
    set(change);
    element.blur();
  };
  const inputs = [...new Set([...state.inputs, ...(input ? [input] : [])])];
  const channels = Array.from(
    { length: Math.max(2, channel, Math.min(32, state.channels)) },
    (_, i) => i + 1,
  );
  const warnings = [state.problem, state.wrongRate, ...state.clashes].filter((one) => one !== null);
  return (
    <section className="chase">
      <header>
        <h3>{t('Timecode in')}</h3>
        <CommandButton command="timecode.chase" pressed={on}>
          {on ? t('Take the clock back') : t('Chase timecode')}
        </CommandButton>
      </header>
      {input === null ? (
        <p className="hint">
          {t('Choose the input that carries LTC. Its time selects the song and plays it.')}
        </p>
      ) : (
        <Incoming state={state} />
      )}
      <div className="setting">
        <span>{t('Audio input')}</span>
        <span className="pair">
          <select
            aria-label={t('Audio input')}
            value={input === null ? '' : NAMED + input}
            onChange={({ target }) => choose(target, { input: target.value ? target.value.slice(1) : null })}
          >
            <option value="">{t('None')}</option>
            <option value={NAMED}>{t("The system's default")}</option>
            {inputs.map((name) => (
              <option key={name} value={NAMED + name}>
                {name}
              </option>
            ))}
          </select>
          <select
            aria-label={t('Input channel')}
            value={channel}
            onChange={({ target }) => choose(target, { channel: Number(target.value) })}
          >
            {channels.map((one) => (
              <option key={one} value={one}>
                {t('Channel {0}', one)}
              </option>
            ))}
          </select>
        </span>
      </div>
      <Typed
        name={t('Freewheel')}
        hint={t('Plays on this long through a dropout')}
        value={`${state.freewheel}s`}
        onCommit={setSeconds('freewheel')}
      />
      <Typed
        name={t('Tolerance')}
        hint={t('Cues this long before a lock still fire')}
        value={`${state.tolerance}s`}
        onCommit={setSeconds('tolerance')}
      />
      <Typed
        name={t('Offset')}
        hint={t('Added to the incoming time')}
        value={offsetText(state.offsetMs, song)}
        onCommit={(offset) => set({ offset })}
      />
      {warnings.map((warning) => (
        <p key={warning} className="warning">
          {translate(warning)}
        </p>
      ))}
    </section>
  );
}
