import { type BadFiles, sameJson } from '@sequoia/sdk/internal';
import { useCallback, useSyncExternalStore } from 'react';
import { type App, useApp } from '../app';
import { t, translate } from '../language/t';

let kept: BadFiles = new Map();

/** The files that the host can't find or this window couldn't decode. The same map for as long as they are the same. */
export function badFiles({ engine, replica, media }: App): BadFiles {
  const missing = replica.status.value?.missingMedia;
  const found = engine.composer.show.media.flatMap(({ id, path }): [string, string][] => {
    if (missing?.includes(id)) return [[id, t('Missing media: {0}', path)]];
    const problem = media.problem(id);
    return problem ? [[id, translate(problem)]] : [];
  });
  if (!sameJson(found, [...kept])) kept = new Map(found);
  return kept;
}

export function useBadFiles(): BadFiles {
  const app = useApp();
  const subscribe = useCallback(
    (changed: () => void) => {
      const stops = [app.media.settled.subscribe(changed), app.replica.status.subscribe(changed)];
      return () => {
        for (const stop of stops) stop();
      };
    },
    [app],
  );
  return useSyncExternalStore(subscribe, () => badFiles(app));
}
