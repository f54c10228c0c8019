import type { Id, StreamSample, World } from '@sequoia/sdk';
import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { MONITORS, type Monitor } from './model';
import { isLive, monitorOf, signalOf } from './monitor';
import type { PerformerType } from './register';
import './panels.css';

type Props = PanelProps & { performer: PerformerType };

/** Nothing in it changes from frame to frame, so the panels render only when something has happened. */
interface Source {
  id: Id;
  name: string;
  signal: StreamSample['signal'];
  monitor: Monitor;
  live: boolean;
  recording: boolean;
}

function sourcesIn(world: World, performer: PerformerType): Source[] {
  return world.objects(performer).flatMap((object) => {
    const signal = signalOf(object, world);
    if (signal === 'release') return [];
    const { id, name, take } = object;
    const recording = take?.recording !== undefined;
    return { id, name, signal, recording, monitor: monitorOf(object), live: isLive(object, world) };
  });
}

const monitorNames = ({ t }: WindowKit): Record<Monitor, string> => ({
  auto: t('Auto'),
  live: t('Live'),
  take: t('Take only'),
});

function stateOf({ t }: WindowKit, { signal, live, recording }: Source): string {
  if (signal === 'dropout') return live ? t('No signal: pose held') : t('No signal');
  if (recording) return t('Live, recording');
  return live ? t('Live') : t('Take; live is hidden');
}

/** Over the preview monitor, where it is seen at a glance and never on program. */
export function CaptureTags({ kit, performer }: Props): ReactNode {
  const { t, CommandButton } = kit;
  const sources = kit.useWorld((world) => sourcesIn(world, performer));
  const [first] = sources;
  if (!first) return null;
  const alike = sources.every(({ monitor }) => monitor === first.monitor);
  return (
    <ul className="capture-tags" aria-label={t('Motion capture')}>
      <li>
        <CommandButton command="capture.monitor">
          {t('Capture: {0}', alike ? monitorNames(kit)[first.monitor] : '…')}
        </CommandButton>
      </li>
      {sources.map((source) => (
        <li
          key={source.id}
          data-signal={source.signal}
          data-live={source.live}
          data-recording={source.recording}
        >
          <b>{source.name}</b>
          {stateOf(kit, source)}
        </li>
      ))}
    </ul>
  );
}

export function CaptureInspector({ kit, performer }: Props): ReactNode {
  const { t, CommandButton } = kit;
  const { objects } = kit.useSelection();
  const source = kit.useWorld((world) => sourcesIn(world, performer).find(({ id }) => id === objects[0]));
  if (!source) return null;
  const hints: Record<Monitor, string> = {
    auto: t('The take plays where it has motion. Elsewhere, and while recording, they are live.'),
    live: t('They are live, whatever the take has.'),
    take: t('Their tracks play, and the signal is seen only while it is recorded.'),
  };
  return (
    <section className="capture-inspector" aria-label={t('Motion capture')}>
      <h3>{t('Motion capture')}</h3>
      <p data-signal={source.signal}>{stateOf(kit, source)}</p>
      <div>
        {MONITORS.map((show) => (
          <CommandButton
            key={show}
            command="capture.monitor"
            args={{ performer: source.id, show }}
            pressed={show === source.monitor}
          >
            {monitorNames(kit)[show]}
          </CommandButton>
        ))}
        {source.signal === 'dropout' && (
          <CommandButton command="capture.release" args={{ performer: source.id }}>
            {t('Let go')}
          </CommandButton>
        )}
      </div>
      <p className="hint">{hints[source.monitor]}</p>
    </section>
  );
}
