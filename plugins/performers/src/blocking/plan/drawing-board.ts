import type { Id } from '@sequoia/sdk';
import { ViewStore } from '@sequoia/sdk/view';
import { PlanCamera } from './plan-camera';

/** The key context while walks are drawn. */
export const DRAWING = 'drawing';

interface Settings {
  open: boolean;
  /** The point that is chosen, which counts only while its walk is the selected one. */
  point: { section: Id; index: number } | undefined;
}

/** What the plan and its commands share. */
export class DrawingBoard extends ViewStore<Settings> {
  readonly camera = new PlanCamera();

  constructor() {
    super({ open: false, point: undefined });
  }

  /** Which point of a walk is chosen. */
  chosenIn(walk: { section: Id; points: readonly unknown[] } | undefined): number | undefined {
    const { point } = this.state;
    return point && walk?.section === point.section && point.index < walk.points.length
      ? point.index
      : undefined;
  }
}
