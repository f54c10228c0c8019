import type { Picture, PictureSource } from '@sequoia/sdk';
import { type Composer, findRig } from '@sequoia/sdk/internal';
import type { Engine } from '../replica/engine';
import type { RealSources } from './real-sources';
import { type ScreenSource, sized } from './screen-source';

/** A screen that has a real picture on it. */
interface Mix {
  world: Composer;
  picture: Picture;
  /** In a dissolve with the stage: the stage's part, as it was last drawn. */
  plate?: HTMLCanvasElement;
  /** What the screen was last painted from. */
  painted?: string;
  note?: string;
}

export interface Part {
  image: HTMLVideoElement | HTMLCanvasElement | undefined;
  weight: number;
}

const WIDEST = 3840;

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = document.createElement('canvas');
  sized(copy, canvas.width)?.drawImage(canvas, 0, 0);
  return copy;
}

/** Sums the parts by weight, each as large as fits with its own shape. One with no image is black. */
export function mixInto(context: CanvasRenderingContext2D, parts: readonly Part[]): void {
  const { width, height } = context.canvas;
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  context.save();
  context.fillRect(0, 0, width, height);
  if (parts.length > 1) context.globalCompositeOperation = 'lighter';
  for (const { image, weight } of parts) {
    if (!image) continue;
    const [across, down] =
      'videoWidth' in image ? [image.videoWidth, image.videoHeight] : [image.width, image.height];
    const scale = Math.min(width / across, height / down);
    // To whole pixels, so that a 16:9 picture fills a canvas whose height was rounded.
    const [left, top] = [(width - across * scale) / 2, (height - down * scale) / 2].map(Math.floor) as [
      number,
      number,
    ];
    context.globalAlpha = weight / total;
    context.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low';
    context.drawImage(image, left, top, width - 2 * left, height - 2 * top);
  }
  context.restore();
}

function sourcesOf(world: Composer): PictureSource[] {
  const rig = findRig(world);
  try {
    return [...(rig?.switcher.sources?.(rig.object, world) ?? [])];
  } catch {
    // It is in the switcher's log, and what is on the screens is still opened.
    return [];
  }
}

/**
 * Paints the screens that show a video or a capture device: at their full size, at each frame, and without the
 * stage, however slowly that is being drawn.
 */
export class RealScreens {
  private readonly mixes = new Map<ScreenSource, Mix>();
  /** The revision in which a screen was last found to show only the stage. */
  private readonly virtual = new WeakMap<ScreenSource, number>();

  constructor(
    private readonly engine: Engine,
    private readonly sources: RealSources,
  ) {
    sources.captured.subscribe(() => this.paintAll());
  }

  has(screen: ScreenSource): boolean {
    return this.mixes.has(screen);
  }

  /** Whether it has no use for the stage. */
  fills(screen: ScreenSource): boolean {
    return this.mixes.get(screen)?.picture.every(({ source }) => source) ?? false;
  }

  step(screens: readonly ScreenSource[]): void {
    const { engine } = this;
    for (const screen of this.mixes.keys()) if (!screens.includes(screen)) this.release(screen);
    for (const screen of screens) {
      // Placing ten cameras at every step would be dear, and the stage renderer tells of one that changes with time.
      if (screen.kind === 'thumbnail' && this.virtual.get(screen) === engine.revision) continue;
      const world = engine.worldOn(screen.kind);
      this.show(screen, world, screen.picture(world));
    }
    // The present is kept ready underneath a replay.
    const worlds = new Set(screens.flatMap(({ kind }) => [engine.composer, engine.worldOn(kind)]));
    const wanted = new Map([...worlds].map((world) => [world, sourcesOf(world)]));
    for (const { world, picture } of this.mixes.values())
      wanted.get(world)?.unshift(...picture.flatMap(({ source }) => source ?? []));
    this.sources.keep(wanted);
    this.paintAll();
  }

  /** Takes the screen if its picture is real in any part, and otherwise leaves it to the stage. */
  show(screen: ScreenSource, world: Composer, given: Picture): void {
    const picture = given.filter(({ weight }) => weight > 0);
    if (!picture.some(({ source }) => source)) {
      this.release(screen);
      this.virtual.set(screen, this.engine.revision);
      return;
    }
    const before = this.mixes.get(screen);
    const mix = { ...before, world, picture };
    this.virtual.delete(screen);
    this.mixes.set(screen, mix);
    if (this.fills(screen)) mix.plate = undefined;
    else if (!before) mix.plate = copyOf(screen.canvas);
  }

  /** Lets `draw` put the stage's part of a screen's picture on a canvas, and mixes that in. */
  drawPlate(screen: ScreenSource, draw: (canvas: HTMLCanvasElement) => void): void {
    const mix = this.mixes.get(screen);
    if (!mix || this.fills(screen)) return;
    mix.plate ??= document.createElement('canvas');
    draw(mix.plate);
    mix.painted = undefined;
    this.paint(screen, mix);
  }

  private release(screen: ScreenSource): void {
    if (this.mixes.get(screen)?.note) screen.onNote(undefined);
    this.mixes.delete(screen);
  }

  private paintAll(): void {
    for (const [screen, mix] of this.mixes) this.paint(screen, mix);
  }

  private paint(screen: ScreenSource, mix: Mix): void {
    const { world, picture, plate } = mix;
    const real = picture.flatMap(({ source, weight }) =>
      source ? { ...this.sources.sight(source, world), weight } : [],
    );
    const note = real.findLast((one) => one.note)?.note;
    if (note !== mix.note) screen.onNote(note);
    mix.note = note;

    const width = Math.max(16, Math.min(WIDEST, screen.width));
    const basis = JSON.stringify([width, real.map(({ frame, stamp, weight }) => [frame && stamp, weight])]);
    if (basis === mix.painted) return;
    mix.painted = basis;
    const parts: Part[] = real.map(({ frame, weight }) => ({ image: frame, weight }));
    const staged = picture.reduce((sum, { source, weight }) => sum + (source ? 0 : weight), 0);
    if (plate) parts.push({ image: plate, weight: staged });
    const context = sized(screen.canvas, width);
    if (context) mixInto(context, parts);
  }
}
