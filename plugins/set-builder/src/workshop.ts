import type { Id } from '@sequoia/sdk';
import { ViewStore } from '@sequoia/sdk/view';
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
export class Workshop extends ViewStore<Settings> {
  readonly camera = new FreeCamera();
  /** What only the open panel can see, for the commands. */
  scene: { sectionsSelected: boolean; drawn(object: Id): readonly Object3D[] } | undefined;

  constructor() {
    super({ open: false, tool: 'move', snap: false });
  }
}
