import type { Id } from '@sequoia/sdk';
import { useSyncExternalStore } from 'react';
import { PlanCamera } from './plan-camera';

/** The key context while walks are drawn. */
export const DRAWING = 'drawing';

interface Settings {
  open: boolean;
  /** The point that is chosen, which counts only while its walk is the selected one. */
  point: { section: Id; index: number } | undefined;
}

/** What one window's commands and plan share. None of it is saved. */
export class DrawingBoard {
  settings: Settings = { open: false, point: undefined };
  readonly camera = new PlanCamera();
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

  /** Which point of a walk is chosen. */
  chosenIn(walk: { section: Id; points: readonly unknown[] } | undefined): number | undefined {
    const { point } = this.settings;
    return point && walk?.section === point.section && point.index < walk.points.length
      ? point.index
      : undefined;
  }
}

export const useBoard = (board: DrawingBoard): Settings =>
  useSyncExternalStore(board.subscribe, () => board.settings);
