import { barAt } from '@sequoia/sdk';
import { findRig, type HostStatus, rateName, tempoAt, timecodeAt } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShow, useStatus, useWorld } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { useCell } from '../replica/signal';
import './top-bar.css';

const SAVING: Record<HostStatus['saving'], string> = {
  saved: 'saved',
  pending: 'saving…',
  failed: 'not saved',
};

const CLOCKS: Record<HostStatus['audio'], [label: string, detail: string]> = {
  ready: ['Clock: audio', 'The show follows the sound device.'],
  'no-device': [
    'No sound device · system clock',
    'No sound device was found, so the show runs on the system clock.',
  ],
  blocked: ['Press a key for sound', 'The browser makes no sound until you click or press a key.'],
  'no-window': ['Clock: system', 'No window is playing the sound, so the show runs on the system clock.'],
};

function Clock(): ReactNode {
  const { engine } = useApp();
  const { timecode, bar, tempo } = useWorld(({ song }) => {
    const { bpm, beatsPerBar } = tempoAt(song.tempo, engine.position);
    const bars = barAt(song.tempo, engine.position) + 1e-9;
    const beat = Math.floor((bars - Math.floor(bars)) * beatsPerBar) + 1;
    return {
      timecode: timecodeAt(song, engine.position),
      bar: `bar ${Math.floor(bars) + 1}.${beat}`,
      tempo: `${Number(bpm.toFixed(2))} bpm · ${rateName(song.rate)} fps`,
    };
  });
  return (
    <div className="clock">
      <span role="timer" aria-label="Timecode">
        {timecode}
      </span>
      <small>
        {bar}
        <br />
        {tempo}
      </small>
    </div>
  );
}

function TransportButtons(): ReactNode {
  const state = useCell(useApp().replica.state);
  const recording = useStatus()?.recording != null;
  const take = findRig(useShow())?.object.take;
  if (!state) return null;
  const { speed, loop } = state.anchor;
  const bars = state.live.countIn;
  return (
    <div className="transport">
      <CommandButton command="transport.start" compact disabled={recording}>
        <Icon name="start" />
      </CommandButton>
      <CommandButton command="transport.toggle" title={speed ? 'Pause' : 'Play'}>
        <Icon name={speed ? 'pause' : 'play'} />
        {speed !== 0 && speed !== 1 && `${speed}×`}
      </CommandButton>
      <CommandButton command="record.toggle" className="record" pressed={recording}>
        <Icon name={recording ? 'stop' : 'record'} />
        {recording ? (take?.recording ? take.name : 'Stop') : 'Record'}
      </CommandButton>
      <CommandButton command="record.countIn" args={{ bars: (bars + 1) % 3 }} className="count-in">
        {bars === 0 ? 'No count-in' : `Count-in: ${bars} ${bars === 1 ? 'bar' : 'bars'}`}
      </CommandButton>
      <CommandButton command="transport.loop" pressed={loop !== null} disabled={recording} compact>
        Loop
      </CommandButton>
    </div>
  );
}

export function TopBar(): ReactNode {
  const { workspace } = useApp();
  const { show, song } = useShow();
  const status = useStatus();
  const sheet = useCell(workspace.sheet);
  const timeline = useCell(workspace.timelineShown);
  const [clock, detail] = CLOCKS[status?.audio ?? 'no-window'];
  return (
    <header className="top-bar">
      <div className="show-title">
        <CommandButton command="view.menu" className="quiet" pressed={sheet === 'menu'} title="Show menu">
          <Icon name="menu" />
          <b>{show.name}</b>
        </CommandButton>
        <span className="song-title" title={status?.path ?? undefined}>
          / {song.name}
        </span>
        <span className={status?.saving === 'failed' ? 'warning' : undefined}>
          · {SAVING[status?.saving ?? 'saved']}
        </span>
      </div>
      <TransportButtons />
      <Clock />
      <div className="top-tools">
        <span className={`chip ${status?.audio === 'ready' ? '' : 'warning'}`} title={detail}>
          {clock}
        </span>
        {!timeline && (
          <CommandButton command="view.timeline" compact>
            Timeline
          </CommandButton>
        )}
        <CommandButton command="view.plugins" pressed={sheet === 'plugins'} className="roomy">
          Plugins
        </CommandButton>
        <CommandButton command="view.log" pressed={sheet === 'log'} className="roomy">
          Log
        </CommandButton>
        <CommandButton command="view.keys" pressed={sheet === 'keys'}>
          Keys
        </CommandButton>
      </div>
    </header>
  );
}
