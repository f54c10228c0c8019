import { type Composer, type ObjectView, type Take, toSeconds } from '@sequoia/sdk';
import { cutTrack, findRig } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { useShow } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import './side-bar.css';

function minutes(time: number): string {
  const whole = Math.round(toSeconds(time));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function SetList({ world: { show, song } }: { world: Composer }): ReactNode {
  return (
    <section className="set-list" aria-label="Set list">
      <h2>Set list</h2>
      <div className="scrolls">
        {show.songs.map((one, i) => (
          <CommandButton
            key={one.id}
            command="song.select"
            args={{ song: one.id }}
            className="row"
            pressed={one === song}
          >
            <small>{i + 1}</small>
            <span>{one.name}</span>
            <small>{minutes(one.length)}</small>
          </CommandButton>
        ))}
        <CommandButton command="file.addMedia" className="row hint" compact>
          + Add or drop a song
        </CommandButton>
      </div>
    </section>
  );
}

function TakeRow({ world, object, take }: { world: Composer; object: ObjectView; take: Take }): ReactNode {
  const rig = findRig(world);
  const cuts = rig && cutTrack(rig, take);
  const count = Object.keys((cuts ?? take.tracks[0])?.sections ?? {}).length;
  const active = take === object.take;
  const args = { binding: object.id, take: take.id };
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (active) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <li ref={ref}>
      <CommandButton command="take.activate" args={args} className="row" pressed={active}>
        <span>{take.name}</span>
        <small className={take.recording ? 'recording' : undefined}>
          {take.recording && <Icon name="record" />}
          {count} {cuts ? 'cut' : 'section'}
          {count === 1 ? '' : 's'}
        </small>
      </CommandButton>
      <CommandButton
        command="take.star"
        args={args}
        className="star"
        pressed={take.starred === true}
        title={`Star ${take.name}`}
      >
        <Icon name="star" />
      </CommandButton>
    </li>
  );
}

export function SideBar(): ReactNode {
  const world = useShow();
  const withTakes = world.allObjects().filter((object) => object.binding?.takes.length);
  return (
    <aside className="panel side-bar">
      <SetList world={world} />
      <section className="takes" aria-label="Takes">
        <h2>Takes</h2>
        <div className="scrolls">
          {withTakes.map((object) => (
            <ul key={object.id} aria-label={object.name}>
              {withTakes.length > 1 && <li className="hint">{object.name}</li>}
              {object.binding?.takes.map((take) => (
                <TakeRow key={take.id} world={world} object={object} take={take} />
              ))}
            </ul>
          ))}
          {withTakes.length === 0 && (
            <p className="hint">
              Press <kbd>R</kbd> to record the first take.
            </p>
          )}
        </div>
      </section>
    </aside>
  );
}
