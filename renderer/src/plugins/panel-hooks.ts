import type { Feed, World } from '@sequoia/sdk';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { type Cell, useCell } from '../replica/signal';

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

/** A panel's callback for the monitors to call. If it throws, it is the panel that fails, and not they. */
export function useBlamed<Result>(callback: (world: World) => Result, instead: Result): typeof callback {
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;
  return (world) => {
    try {
      return callback(world);
    } catch (error) {
      queueMicrotask(() => setFailure({ error }));
      return instead;
    }
  };
}

export function useKeyContext(name: string): void {
  useListed(useApp().workspace.keyContexts, name);
}

export function usePreview(feed: (world: World) => Feed | undefined): boolean {
  const { views, engine } = useApp();
  const latest = useRef(feed);
  latest.current = useBlamed(feed, undefined);
  const entry = useCallback((world: World) => latest.current(world), []);
  useListed(views.previews, entry);
  // The panel's own state has changed, which an idle window would otherwise be slow to draw.
  useEffect(() => engine.wake());
  return useCell(views.previews).indexOf(entry) > 0;
}
