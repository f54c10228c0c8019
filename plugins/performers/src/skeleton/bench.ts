import type { Id } from '@sequoia/sdk';
import { useSyncExternalStore } from 'react';
import { Vector3 } from 'three';
import type { HumanBone } from '../humanoid/bones';
import { BenchCamera } from './bench-camera';

/** The key context while the overlay is open. */
export const ON_BENCH = 'skeleton';

/** Where the model is drawn for the overlay: further under the stage than any camera on it sees. */
export const BENCH_ORIGIN = new Vector3(0, -400, 0);

export interface BenchSettings {
  /** The performer that it is open for. */
  object: Id | undefined;
  tab: 'bones' | 'springs';
  /** The one that the next node is for. */
  bone: HumanBone | undefined;
  /** By name: the node that is selected for springs, and the one under the pointer. */
  node: string | undefined;
  hovered: string | undefined;
  /** The picture is of the performer on the stage, to see springs move. */
  onStage: boolean;
}

/** What one window's skeleton overlay, its commands and its presenter share. None of it is saved. */
export class Bench {
  settings: BenchSettings = {
    object: undefined,
    tab: 'bones',
    bone: undefined,
    node: undefined,
    hovered: undefined,
    onStage: false,
  };
  readonly camera = new BenchCamera();
  /** While any are, Delete is theirs. */
  sectionsSelected = false;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** With no changes, it says that the camera has moved. */
  set(changes: Partial<BenchSettings> = {}): void {
    this.settings = { ...this.settings, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export function useBench(bench: Bench): BenchSettings {
  return useSyncExternalStore(bench.subscribe, () => bench.settings);
}
