import type { Feed, World } from '@sequoia/sdk';
import { useCallback, useEffect, useRef } from 'react';
import { useApp } from '../app';
import type { Cell } from '../replica/signal';

/** Keeps `entry` in a list while the component is mounted. Another component may have an equal one there. */
function useListed<Entry>(list: Cell<readonly Entry[]>, entry: Entry): void {
  useEffect(() => {
    list.set([entry, ...list.value]);
    return () => {
      const place = list.value.indexOf(entry);
      list.set(list.value.filter((_, i) => i !== place));
    };
  }, [list, entry]);
}

export function useKeyContext(name: string): void {
  useListed(useApp().workspace.keyContexts, name);
}

export function usePreview(feed: (world: World) => Feed | undefined): void {
  const { views, engine } = useApp();
  const latest = useRef(feed);
  latest.current = feed;
  useListed(
    views.previews,
    useCallback((world: World) => latest.current(world), []),
  );
  // The panel's own state has changed, which an idle window would otherwise be slow to draw.
  useEffect(() => engine.wake());
}
