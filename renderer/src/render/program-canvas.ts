import { EvalType, type Picture, type PictureSource, Refusal, type Ticks, toSeconds } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import type { MediaAccess, VideoPlayers, VideoPosition } from '@sequoia/sdk/view';
import type { MediaLibrary } from '../audio/media-library';
import { pictureOf } from '../monitors/feeds';
import { drawOverlays } from '../overlay/draw-overlays';
import { Atlas } from '../stage/atlas';
import { mixInto, type Part } from '../stage/real-screens';
import { heightOf } from '../stage/screen-source';
import { StageScene } from '../stage/stage-scene';
import type { Page } from './page';

/** A step of more than this is a jump, as between stills. */
const LONGEST_STEP = 0.1;

/** A video that played would be only nearly in step, so each is sent to every frame. */
function stepped(media: MediaLibrary): MediaAccess {
  return {
    decode: (id, decoder) => media.decode(id, decoder),
    audio: (id) => media.audio(id),
    video: (id) => media.video(id),
    problem: (id) => media.problem(id),
    players(onFrame) {
      const players = media.players(onFrame);
      return {
        follow: (videos) => players.follow(videos.map((video) => ({ ...video, rate: 0 }))),
        frame: (id) => players.frame(id),
        close: () => players.close(),
      };
    },
  };
}

function newContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
}

function newAtlas(): Atlas {
  try {
    return new Atlas();
  } catch {
    throw new Refusal('the browser that draws it has no WebGL 2');
  }
}

/** Draws program at any time, with nothing left out for want of it. Other shapes than 16:9 get black bars. */
export class ProgramCanvas {
  readonly canvas: HTMLCanvasElement;
  private readonly whole: CanvasRenderingContext2D;
  /** The 16:9 picture, which is all of `whole` unless that has bars. */
  private readonly framed: CanvasRenderingContext2D;
  private plate: CanvasRenderingContext2D | undefined;
  private readonly atlas = newAtlas();
  private readonly scene: StageScene;
  private readonly players: VideoPlayers;
  private last: Ticks | undefined;

  constructor(
    private readonly page: Page,
    width: number,
    height: number,
  ) {
    const { atlas } = this;
    this.whole = newContext(width, height);
    this.canvas = this.whole.canvas;
    const across = Math.min(width, Math.round((height * 16) / 9));
    const fits = Math.abs(heightOf(width) - height) <= 1;
    this.framed = fits ? this.whole : newContext(across, heightOf(across));
    const media = stepped(page.media);
    this.players = media.players(() => {});
    this.scene = new StageScene(
      page.views,
      atlas,
      {
        // Also with no GPU, so that every machine renders the same stage.
        quality: 'high',
        media,
        // What a presenter waits for is waited for here too, and it is then updated again.
        redraw() {},
        prepare(node, scene) {
          const prepared = atlas.prepare(node, scene);
          page.await(prepared);
          return prepared;
        },
      },
      page.notices.fault,
    );
  }

  /** `over` may draw on the 16:9 picture, after the plugins' overlays. */
  async draw(
    time: Ticks,
    pictureIn: (world: Composer) => Picture = (world) => pictureOf(world, 'program'),
    over?: (picture: CanvasRenderingContext2D) => void,
  ): Promise<void> {
    const { page, framed, whole } = this;
    const { world } = page;
    let picture: Picture = [];
    await page.settle(() => {
      this.stepTo(time);
      picture = pictureIn(world).filter(({ weight }) => weight > 0);
      this.players.follow(picture.flatMap(({ source }) => this.positionOf(source) ?? []));
      if (picture.some(({ source }) => !source)) this.scene.update(world);
    });
    const staged = picture.filter(({ source }) => !source);
    if (staged.length === picture.length) await this.drawStage(staged, framed);
    else await this.drawMix(picture, staged);
    let under: ImageBitmap | undefined;
    // An overlay too may ask for a file, and is then drawn again on a clean picture.
    if (page.views.overlays.size > 0) under = await createImageBitmap(framed.canvas);
    let again = false;
    await page.settle(() => {
      if (again && under) framed.drawImage(under, 0, 0);
      again = true;
      drawOverlays(page, world, framed);
    });
    under?.close();
    over?.(framed);
    if (framed !== whole) mixInto(whole, [{ image: framed.canvas, weight: 1 }]);
  }

  /** The song plays from its start on a clock that is its own time. */
  private stepTo(time: Ticks): void {
    const { world } = this.page;
    const { last } = this;
    const plays = last !== undefined && time >= last && toSeconds(time - last) <= LONGEST_STEP;
    if (!plays) world.pass++;
    world.clock = world.unscaled = this.last = time;
    world.start();
    world.evaluate(last ?? time, time, plays ? EvalType.Play : EvalType.Jump);
  }

  /** Undefined while a source is black: before and after its video, and always if it is live. */
  private positionOf(source: PictureSource | undefined): VideoPosition | undefined {
    const { world, media, notices } = this.page;
    if (source?.kind === 'capture')
      notices.fault(`The live camera "${source.device.label}" can't be rendered, so its shots are black`);
    if (source?.kind !== 'video') return undefined;
    const seconds = toSeconds(world.time + source.offset);
    const duration = media.video(source.media)?.duration ?? 0;
    return seconds >= 0 && seconds < duration
      ? { id: source.id, media: source.media, seconds, rate: 0 }
      : undefined;
  }

  private async drawMix(picture: Picture, staged: Picture): Promise<void> {
    const { framed } = this;
    const parts = picture.flatMap(({ source, weight }): Part[] =>
      source ? [{ image: source.kind === 'video' ? this.players.frame(source.id) : undefined, weight }] : [],
    );
    if (staged.length > 0) {
      this.plate ??= newContext(framed.canvas.width, framed.canvas.height);
      await this.drawStage(staged, this.plate);
      parts.push({ image: this.plate.canvas, weight: staged.reduce((sum, { weight }) => sum + weight, 0) });
    }
    mixInto(framed, parts);
  }

  private async drawStage(picture: Picture, into: CanvasRenderingContext2D): Promise<void> {
    const { atlas, scene } = this;
    const { width, height } = into.canvas;
    if (picture.length === 0) into.clearRect(0, 0, width, height);
    let covered = 0;
    for (const { camera, weight } of picture) {
      const render = (): Promise<ImageBitmap | null> => {
        scene.scene.updateMatrixWorld();
        return atlas.draw(scene.scene, [{ camera, width, height }]);
      };
      const bitmap = await render().catch(async (error: unknown) => {
        if (!(await scene.dropUndrawable(error, this.page.world, async () => (await render())?.close())))
          throw error;
        return render();
      });
      if (!bitmap) throw new Refusal('the graphics driver gave up; try a smaller size');
      covered += weight;
      into.globalAlpha = weight / covered;
      into.drawImage(bitmap, 0, 0);
      into.globalAlpha = 1;
      bitmap.close();
    }
  }
}
