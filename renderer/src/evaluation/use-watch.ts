import type { Id, Section } from '@sequoia/sdk';
import { useEffect, useReducer, useState } from 'react';
import { useApp } from '../app';
import type { Engine } from '../replica/engine';
import { appearanceOf } from '../timeline/appearance';
import { TrackWatch } from './track-watch';

/** Slow enough to read. */
const SHOWN_EVERY_MS = 200;

/** A composer has one spy, so monitors share it. They follow the same selection, and so want the same track. */
let shared: { watch: TrackWatch; users: number; stop(): void } | undefined;

function join({ composer, stepped }: Engine, track: Id, object: Id): NonNullable<typeof shared> {
  if (shared?.watch.track !== track) {
    shared?.stop();
    const labelOf = (section: Section): string =>
      appearanceOf(composer, composer.object(object), section).label;
    const watch = new TrackWatch(composer, track, labelOf);
    composer.spyOn({ track, tell: watch.tell });
    watch.look();
    const unsubscribe = stepped.subscribe(() => watch.look());
    const stop = (): void => {
      unsubscribe();
      composer.spyOn(undefined);
      shared = undefined;
    };
    shared = { watch, users: 0, stop };
  }
  shared.users++;
  return shared;
}

/** Spies on a track for as long as the component is mounted, and renders it again a few times a second. */
export function useWatch(track: Id, object: Id): TrackWatch | undefined {
  const { engine } = useApp();
  const [watch, setWatch] = useState<TrackWatch>();
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const joined = join(engine, track, object);
    const timer = setInterval(render, SHOWN_EVERY_MS);
    setWatch(joined.watch);
    return () => {
      clearInterval(timer);
      if (--joined.users === 0 && shared === joined) joined.stop();
    };
  }, [engine, track, object]);
  return watch?.track === track ? watch : undefined;
}
