import type { Id } from '@sequoia/sdk';
import { useSyncExternalStore } from 'react';
import type { Object3D } from 'three';
import { FreeCamera } from './free-camera';
import type { Tool } from './gizmo/handles';

/** The key context while the set is being built. */
export const BUILDING = 'building';

interface Settings {
  open: boolean;
  tool: Tool;
  snap: boolean;
}

/** What one window's commands and panel share. None of it is saved. */
export class Workshop {
  settings: Settings = { open: false, tool: 'move', snap: false };
  readonly camera = new FreeCamera();
  /** What only the open panel can see, for the commands. */
  scene: { sectionsSelected: boolean; drawn(object: Id): readonly Object3D[] } | undefined;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** With no changes, it says that the camera has moved. */
  set(changes: Partial<Settings> = {}): void {
    this.settings = { ...this.settings, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export function useSettings(workshop: Workshop): Settings {
  return useSyncExternalStore(workshop.subscribe, () => workshop.settings);
}
