import { gridLines } from '../grid';
import type { Row } from '../rows';
import { drawRows } from './draw-rows';
import { drawRuler, RULER_HEIGHT } from './draw-ruler';
import type { Scene } from './scene';

function prepare(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D | null {
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d', { alpha: false });
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  if (context) context.textBaseline = 'middle';
  return context;
}

/** One whole picture. `height` is that of the lanes. */
export function drawTimeline(
  canvases: { ruler: HTMLCanvasElement; lanes: HTMLCanvasElement },
  scene: Scene,
  rows: readonly Row[],
  scrollTop: number,
  height: number,
): void {
  const { view, world } = scene;
  const ruler = prepare(canvases.ruler, view.width, RULER_HEIGHT);
  const lanes = prepare(canvases.lanes, view.width, height);
  if (!ruler || !lanes?.canvas.height) return;
  const grid = gridLines(world.song, view);
  drawRuler(ruler, scene, grid);
  drawRows(lanes, scene, rows, grid, scrollTop, height);
}
