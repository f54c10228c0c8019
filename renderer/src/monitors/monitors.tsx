import { type Composer, toSeconds } from '@sequoia/sdk';
import { cutTrack, findRig, shotNumbers } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useStatus, useWorld } from '../app';
import { countAt } from '../audio/count-in';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { Contained } from '../plugins/panels';
import { Screen } from '../stage/screen';
import { type FeedName, feedOf, pictureOf } from './feeds';
import './monitors.css';
import { Welcome } from './welcome';

interface Legend {
  number?: string;
  caption: string;
  notice?: string;
  remaining?: string;
}

function legendOf(world: Composer, name: FeedName): Legend {
  const feed = feedOf(world, name);
  const rig = findRig(world);
  if (!feed || !rig) return { caption: 'This show has no camera rig' };
  const track = cutTrack(rig, rig.object.take);
  return {
    number: feed.cut && track && shotNumbers(track).get(feed.cut.id),
    caption: feed.caption,
    notice: feed.notice,
    remaining: feed.until === undefined ? undefined : `${toSeconds(feed.until - world.time).toFixed(1)} s`,
  };
}

function Monitor({
  name,
  tools,
  children,
}: {
  name: FeedName;
  tools?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { failure } = useApp().stage;
  const { number, caption, notice, remaining } = useWorld((world) => legendOf(world, name));
  return (
    <section className={`monitor ${name}`} aria-label={name === 'program' ? 'Program' : 'Preview'}>
      {failure ? (
        <p className="screen hint">{failure}</p>
      ) : (
        <Screen kind={name} picture={(world) => pictureOf(world, name)} />
      )}
      <h2>{name}</h2>
      {children}
      <footer>
        {notice && <b className="warning">{notice}</b>}
        {number && <b>{name === 'program' ? `Shot ${number}` : `Next: ${number}`}</b>}
        <span className="caption">{caption}</span>
        {remaining && <span className="remaining">{remaining}</span>}
        {tools}
      </footer>
    </section>
  );
}

function CountIn(): ReactNode {
  const { engine, replica } = useApp();
  const from = useStatus()?.recording ?? null;
  const count = useWorld(({ song }) => (from === null ? 0 : countAt(song, from, engine.position)));
  const paused = useWorld(() => replica.state.value?.anchor.speed === 0);
  if (from === null) return null;
  return (
    <>
      <span className="rec">
        <Icon name={paused ? 'pause' : 'record'} />
        {paused ? 'Paused · Space goes on' : count > 0 ? 'Count-in' : 'Recording'}
      </span>
      {count > 0 && <strong className="count">{count}</strong>}
    </>
  );
}

export function Monitors(): ReactNode {
  // Taking preview is up to the rig's plugin, under the name that the control API gives it.
  const canTake = useApp().commands.find('camera.take') !== undefined;
  return (
    <Contained name="The monitors">
      <Monitor name="preview" tools={canTake && <CommandButton command="camera.take">Take</CommandButton>}>
        <Welcome />
      </Monitor>
      <Monitor name="program">
        <CountIn />
        <div className="monitor-tools">
          <CommandButton command="view.program" compact>
            <Icon name="window" />
          </CommandButton>
          <CommandButton command="view.programFullScreen" compact>
            <Icon name="fullScreen" />
          </CommandButton>
        </div>
      </Monitor>
    </Contained>
  );
}
