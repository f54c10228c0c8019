import { type Feed, toSeconds } from '@sequoia/sdk';
import { type Composer, cutTrack, findRig, shotNumbers } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useStatus, useWorld } from '../app';
import { countAt } from '../audio/count-in';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { t, translate } from '../language/t';
import { Contained, PluginPanels } from '../plugins/panels';
import { useCell } from '../replica/signal';
import { FeedScreen } from './feed-screen';
import { type FeedName, feedOf } from './feeds';
import './monitors.css';
import { useReplaySpeed } from './replay-mark';
import { Welcome } from './welcome';

interface Legend {
  number?: string;
  caption: string;
  notice?: string;
  remaining?: string;
}

function legendOf(world: Composer, feed: Feed | undefined): Legend {
  const rig = findRig(world);
  if (!feed) return { caption: t('This show has no camera rig') };
  const track = rig && cutTrack(rig, rig.object.take);
  return {
    number: feed.cut && track && shotNumbers(track).get(feed.cut.id),
    caption: feed.caption,
    notice: feed.notice && translate(feed.notice),
    remaining:
      feed.until === undefined ? undefined : t('{0} s', toSeconds(feed.until - world.time).toFixed(1)),
  };
}

function Monitor({
  name,
  standIn,
  tools,
  children,
}: {
  name: FeedName;
  /** Shown in place of the switcher's feed. */
  standIn?: (world: Composer) => Feed | undefined;
  tools?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { failure } = useApp().stage;
  const feed = (world: Composer): Feed | undefined => standIn?.(world) ?? feedOf(world, name);
  const title = name === 'program' ? t('Program') : t('Preview');
  const { number, caption, notice, remaining } = useWorld((world) => legendOf(world, feed(world)));
  const real = useWorld((world) => !!failure && !!feed(world)?.picture.some(({ source }) => source));
  const replaying = useReplaySpeed(name) !== undefined;
  return (
    <section className={`monitor ${name}`} aria-label={title}>
      {failure && !real ? (
        <p className="screen hint">{translate(failure)}</p>
      ) : (
        <FeedScreen name={name} picture={(world) => feed(world)?.picture ?? []} explains />
      )}
      <h2>{title}</h2>
      {children}
      <footer>
        {replaying && <b className="warning">{t('Underneath:')}</b>}
        {notice && <b className="warning">{notice}</b>}
        {number && <b>{name === 'program' ? t('Shot {0}', number) : t('Next: {0}', number)}</b>}
        <span className="caption">{caption}</span>
        {remaining && <span className="remaining">{remaining}</span>}
        {replaying ? <CommandButton command="view.present">{t('End replay')}</CommandButton> : tools}
      </footer>
    </section>
  );
}

function TransportState(): ReactNode {
  const { engine, replica } = useApp();
  const from = useStatus()?.recording ?? null;
  const count = useWorld(({ song }) => (from === null ? 0 : countAt(song, from, engine.position)));
  const paused = useWorld(() => replica.state.value?.anchor.speed === 0);
  const rewinding = useWorld(() => engine.rewinding);
  if (rewinding) {
    return (
      <span className="rec rewinding" role="status">
        <Icon name="rewind" />
        {from === null ? t('Rewinding') : t('Rewinding to redo')}
      </span>
    );
  }
  if (from === null) return null;
  return (
    <>
      <span className="rec">
        <Icon name={paused ? 'pause' : 'record'} />
        {paused ? t('Paused · Space goes on') : count > 0 ? t('Count-in') : t('Recording')}
      </span>
      {count > 0 && <strong className="count">{count}</strong>}
    </>
  );
}

export function Monitors(): ReactNode {
  const { commands, views } = useApp();
  const [standIn] = useCell(views.previews);
  const replaying = useReplaySpeed('preview') !== undefined;
  // Taking preview is up to the rig's plugin, under the name that the control API gives it.
  const canTake = !standIn && commands.find('camera.take') !== undefined;
  return (
    <Contained name={t('The monitors')}>
      <Monitor
        name="preview"
        standIn={standIn}
        tools={canTake && <CommandButton command="camera.take">{t('Take')}</CommandButton>}
      >
        {!standIn && !replaying && <Welcome />}
        <PluginPanels place="preview" />
      </Monitor>
      <Monitor name="program">
        <TransportState />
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
