import { type BurnInPart, type Composer, timecodeAt } from '@sequoia/sdk/internal';
import { t } from '../language/t';

/** In ems, and as on the program page. */
const MARGIN = { across: 1.9, down: 1.1 };
const BOX = { height: 1.6, padding: 0.5, gap: 0.3, stripe: 0.3, shot: 6.2 };

/** Returns what writes the shot, the camera and the timecode of the world's present moment over a 16:9 picture. */
export function burnIn(
  world: Composer,
  parts: readonly BurnInPart[],
): (picture: CanvasRenderingContext2D) => void {
  let cuts: Map<string, { number: string; camera: string }> | undefined;
  return (picture) => {
    const gallery = world.gallery();
    cuts ??= new Map(gallery?.cuts().map((cut) => [cut.section.id, cut]));
    const program = gallery?.program();
    const cut = program?.cut && cuts.get(program.cut.id);
    const camera = gallery?.cameras().find(({ id }) => id === program?.cameraId);
    const { width, height } = picture.canvas;
    // Never so small that it can't be read.
    const em = Math.min(width / 26, Math.max(10, width * 0.026));
    const top = height - (MARGIN.down + BOX.height) * em;
    const padding = BOX.padding * em;
    const box = (left: number, across: number): void => {
      picture.fillStyle = '#000b';
      picture.beginPath();
      picture.roundRect(left, top, across, BOX.height * em, 0.2 * em);
      picture.fill();
      picture.fillStyle = '#fff';
    };
    const write = (text: string, middle: number, most?: number): void =>
      picture.fillText(text, middle, top + (BOX.height / 2 + 0.36) * em, most);

    picture.save();
    picture.font = `600 ${em}px "Inter Variable", sans-serif`;
    picture.textAlign = 'center';
    let [left, right] = [MARGIN.across * em, width - MARGIN.across * em];
    if (parts.includes('timecode')) {
      // A canvas has no tabular figures, so each has a cell.
      const marks = [...timecodeAt(world.song, world.time)].map((mark) => ({
        mark,
        cell: (/\d/.test(mark) ? 0.64 : 0.3) * em,
      }));
      const across = marks.reduce((sum, { cell }) => sum + cell, 2 * padding);
      box(right - across, across);
      let at = right - across + padding;
      for (const { mark, cell } of marks) {
        write(mark, at + cell / 2);
        at += cell;
      }
      right -= across + BOX.gap * em;
    }
    if (parts.includes('shot')) {
      const across = BOX.shot * em;
      if (cut) {
        box(left, across);
        write(t('Shot {0}', cut.number), left + across / 2, across - padding);
      }
      left += across + BOX.gap * em;
    }
    const name = camera?.name ?? cut?.camera;
    if (parts.includes('camera') && name) {
      const stripe = BOX.stripe * em;
      const across = Math.min(picture.measureText(name).width, right - left - stripe - 2 * padding);
      box(left, stripe + across + 2 * padding);
      write(name, left + stripe + padding + across / 2, across);
      picture.fillStyle = camera?.color ?? 'transparent';
      picture.fillRect(left, top, stripe, BOX.height * em);
    }
    picture.restore();
  };
}
