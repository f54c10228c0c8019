import type { Composer, HostStatus } from '@sequoia/sdk/internal';
import { createContext, useContext, useRef, useSyncExternalStore } from 'react';
import type { MediaLibrary } from './audio/media-library';
import type { Commands } from './commands/commands';
import type { Workspace } from './layout/workspace';
import type { Notices } from './notices/notices';
import type { ViewRegistry } from './plugins/view-registry';
import type { Engine } from './replica/engine';
import type { Replica } from './replica/replica';
import { useCell } from './replica/signal';
import type { StageRenderer } from './stage/stage-renderer';

/** The parts of one window. */
export interface App {
  replica: Replica;
  engine: Engine;
  views: ViewRegistry;
  stage: StageRenderer;
  media: MediaLibrary;
  commands: Commands;
  notices: Notices;
  workspace: Workspace;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('This component needs the app around it');
  return app;
}

/** Runs `select` at each step, and renders again only when its result, which is JSON, changes. */
export function useWorld<Selected>(select: (world: Composer) => Selected): Selected {
  const { engine } = useApp();
  const last = useRef<{ json: string | undefined; value: Selected }>(undefined);
  return useSyncExternalStore(engine.stepped.subscribe, () => {
    const value = select(engine.composer);
    const json = JSON.stringify(value);
    if (!last.current || last.current.json !== json) last.current = { json, value };
    return last.current.value;
  });
}

/** The world, rendered again when the document or the live state changes, and not as time passes. */
export function useShow(): Composer {
  const { engine } = useApp();
  useSyncExternalStore(engine.stepped.subscribe, () => engine.revision);
  return engine.composer;
}

export function useStatus(): HostStatus | null {
  return useCell(useApp().replica.status);
}

export function useShowMode(): boolean {
  const { state } = useApp().replica;
  return useSyncExternalStore(state.subscribe, () => state.value?.live.showMode !== undefined);
}
