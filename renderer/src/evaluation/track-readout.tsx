import type { Binding, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { timecodeAt } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { t, translate } from '../language/t';
import { appearanceOf } from '../timeline/appearance';
import { faultOf } from '../timeline/fault';
import type { SeenCall, SeenSection, TrackWatch } from './track-watch';
import { useWatch } from './use-watch';

const LONGEST_VALUE = 160;

function costOf(ms: number): string {
  return ms < 0.005 ? '<0.01 ms' : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}

function textOf(value: unknown): string {
  const rounded = (_key: string, one: unknown): unknown =>
    typeof one === 'number' && Number.isFinite(one) ? Number(one.toFixed(3)) : one;
  // JSON would show NaN as null, and it is just what an author is looking for.
  if (typeof value !== 'object') return String(rounded('', value)).slice(0, LONGEST_VALUE);
  try {
    const text = JSON.stringify(value, rounded).replaceAll(',', ', ');
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function SectionLine({ seen, label, start }: { seen: SeenSection; label: string; start: string }): ReactNode {
  const { mode, weight, current, passing } = seen;
  return (
    <li data-past={!current}>
      <span title={`${label} · ${start}`}>{label}</span>
      {passing && passing.mode !== mode && <code className="hint">{`${passing.mode} →`}</code>}
      <code>{mode}</code>
      <b title={t('Weight')}>{current && weight !== undefined ? weight.toFixed(2) : '–'}</b>
    </li>
  );
}

function CallLine({ call, note, more }: { call: SeenCall; note: string; more?: string }): ReactNode {
  return (
    <li className="call">
      <code>{call.method}</code>
      <small>{note}</small>
      <b title={more}>{costOf(call.ms)}</b>
      {call.args && <samp title={call.args}>{call.args}</samp>}
    </li>
  );
}

function Calls({ watch }: { watch: TrackWatch }): ReactNode {
  const [open, setOpen] = useState(false);
  const summaries = watch.summaries();
  return (
    <div>
      <h3>{t('Template calls')}</h3>
      <ul aria-label={t('Template calls')}>
        {summaries.map((call) => (
          <CallLine
            key={call.method}
            call={call}
            note={`×${call.count}`}
            more={
              call.worstMs === undefined
                ? t('The latest call, at {0}', call.timecode)
                : t('The mean of the latest calls. The slowest took {0}.', costOf(call.worstMs))
            }
          />
        ))}
      </ul>
      {summaries.length === 0 && <p className="hint">{t('None since this monitor opened.')}</p>}
      {watch.history.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{t('Earlier calls, the latest first')}</summary>
          <ul>
            {open &&
              watch.history.map((call) => <CallLine key={call.number} call={call} note={call.timecode} />)}
          </ul>
        </details>
      )}
    </div>
  );
}

export function TrackReadout({
  world,
  binding,
  track,
}: {
  world: Composer;
  binding: Binding;
  track: Track;
}): ReactNode {
  const object = binding.object ?? binding.id;
  const watch = useWatch(track.id, object);
  if (!watch) return null;
  const fault = faultOf(world, binding, track);
  const sections = watch.sections();
  const state = Object.entries(world.reportOn(track.id)?.state ?? {});
  return (
    <>
      {fault && <p className="warning">{t('Switched off: {0}', translate(fault))}</p>}
      {!fault && !world.isPlaying(track.id) && (
        <p className="hint">{t('A mute or a solo silences this track.')}</p>
      )}
      <div className="evaluation-parts">
        <div>
          <h3>{t('State')}</h3>
          <ul aria-label={t('State')}>
            {state.map(([key, value]) => {
              const text = textOf(value);
              return (
                <li key={key}>
                  <code>{key}</code>
                  <samp title={text}>{text}</samp>
                </li>
              );
            })}
          </ul>
          {state.length === 0 && <p className="hint">{t('This track has no state.')}</p>}
        </div>
        <div>
          <h3>{t('Sections')}</h3>
          <ul aria-label={t('Sections')} className="seen">
            {sections.map((seen) => (
              <SectionLine
                key={seen.section.id}
                seen={seen}
                label={appearanceOf(world, world.object(object), seen.section).label}
                start={timecodeAt(world.song, seen.section.start)}
              />
            ))}
            {sections.length === 0 && <li className="hint">{t('None at the playhead.')}</li>}
          </ul>
        </div>
        <Calls watch={watch} />
      </div>
    </>
  );
}
