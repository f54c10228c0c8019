import type { Show, World } from '@sequoia/sdk';
import type { Presenter, PresenterContext, VideoPosition } from '@sequoia/sdk/view';
import { CanvasTexture, LinearFilter } from 'three';
import { comingPictures } from './coming';
import { Compositor, type Paint } from './compositor';
import { frameOf } from './image';
import type { ScreensHandles } from './main';
import type { ShownPicture } from './model';
import { Motion } from './motion';
import { isVideo, sourceOf, timeWithin } from './source';
import { testCard } from './test-card';

/** The picture's pixels from top to bottom. */
const ROWS = { low: 288, high: 768 } as const;

/** Runs for the stage, and puts on its wall what all the song's LED wall objects show. */
export function presentWall(
  { wall, pictures, stage: { wall: input } }: ScreensHandles,
  { object, quality, media, redraw }: PresenterContext,
): Presenter {
  const compositor = new Compositor(Math.round(ROWS[quality] * input.aspect), ROWS[quality]);
  const texture = new CanvasTexture(compositor.canvas);
  texture.premultiplyAlpha = true;
  if (quality === 'low') Object.assign(texture, { generateMipmaps: false, minFilter: LinearFilter });
  const players = media.players(redraw);
  let composed: unknown[] = [];
  let preloaded: World['song'] | undefined;
  const motion = new Motion();

  const imageOf = (picture: ShownPicture, show: Show): Paint['image'] | undefined => {
    if (picture.media === null) return testCard();
    const source = sourceOf(picture.media, show, media);
    if (!source || 'poster' in source) return players.frame(picture.section);
    return frameOf(source, timeWithin(picture.seconds, source.duration, picture.loop));
  };

  const positionOf = (picture: ShownPicture, show: Show): VideoPosition[] => {
    const { section: id, media: file, seconds, loop } = picture;
    if (file === null || !isVideo(file, show)) return [];
    const within = timeWithin(seconds, media.video(file)?.duration ?? 0, loop);
    return [{ id, media: file, seconds: within, rate: motion.rateOf(picture), loop }];
  };

  const display = (layers: Paint[][]): void => {
    const paints = layers.flat();
    if (paints.length > 0) input.pictures.set(object, texture);
    else input.pictures.delete(object);
    const basis = layers.flatMap((layer) => [layer.length, ...layer.flatMap(Object.values)]);
    const same = basis.length === composed.length && basis.every((part, i) => part === composed[i]);
    composed = basis;
    if (paints.length === 0 || (same && !paints.some(({ image }) => 'videoWidth' in image))) return;
    compositor.compose(layers);
    texture.needsUpdate = true;
  };

  return {
    update(world) {
      const walls = world.objects(wall);
      if (preloaded !== world.song) {
        preloaded = world.song;
        for (const { sections } of walls.flatMap((one) => one.allSections(pictures)))
          for (const { data } of sections) if (data.media !== null) sourceOf(data.media, world.show, media);
      }
      const layers = walls.flatMap(({ state }) =>
        state.layers.map((layer) =>
          layer.flatMap((picture): Paint[] => {
            const image = imageOf(picture, world.show);
            const opacity = picture.opacity * Math.min(1, state.opacity);
            return image && opacity > 0 ? [{ image, fit: picture.fit, opacity }] : [];
          }),
        ),
      );
      // Before the players move on, so that the frame which a seek has just brought is seen.
      display(layers);
      const shown = walls.flatMap(({ state }) => state.layers.flat());
      motion.measure(world, shown);
      const coming = walls.flatMap((one) => comingPictures(one, world.time, motion.direction));
      const videos = [...shown, ...coming].flatMap((picture) => positionOf(picture, world.show));
      players.follow(videos);
      // Only a later update can tell that the show has stopped.
      if (videos.some(({ rate }) => rate > 0)) redraw();
    },
    dispose() {
      input.pictures.delete(object);
      players.close();
      texture.dispose();
    },
  };
}
