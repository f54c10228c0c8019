import type { ObjectView } from '@sequoia/sdk';
import { type Composer, messageOf } from '@sequoia/sdk/internal';
import type { App } from '../app';

const UNITS_ACROSS = 1920;

/** The objects in the song that have something to draw over program, from back to front. */
export function overlaid({ views }: Pick<App, 'views'>, world: Composer): ObjectView[] {
  return world.allObjects().filter(({ type, binding }) => binding && views.overlays.has(type));
}

/** Draws a world's overlays over whatever a 16:9 canvas holds. One that throws is named, and the rest are drawn. */
export function drawOverlays(
  app: Pick<App, 'views' | 'media' | 'notices'>,
  world: Composer,
  canvas: CanvasRenderingContext2D,
): void {
  const { views, media, notices } = app;
  const scale = canvas.canvas.width / UNITS_ACROSS;
  for (const object of overlaid(app, world)) {
    for (const draw of views.overlays.get(object.type) ?? []) {
      canvas.save();
      canvas.scale(scale, scale);
      try {
        draw({ canvas, object, world, media });
      } catch (error) {
        notices.fault(`${object.name} can't be drawn: ${messageOf(error)}`);
      }
      canvas.restore();
    }
  }
}
