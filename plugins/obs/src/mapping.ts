import type { Gallery, GalleryCamera, Id } from '@sequoia/sdk';
import type { Venue } from './model';

/** A camera that is flown by hand has no id. */
export function sceneFor({ scenes, others }: Venue, camera: Id | undefined): string | undefined {
  return (camera === undefined ? undefined : scenes[camera]) ?? others ?? undefined;
}

/** Of cameras that share a scene, the one on program, or else on preview, or else the first. */
export function cameraFor({ scenes }: Venue, scene: string, gallery: Gallery): Id | undefined {
  const likeliest = [gallery.program().cameraId, gallery.preview().cameraId];
  return [...likeliest, ...gallery.cameras().map(({ id }) => id)].find((id) => id && scenes[id] === scene);
}

/** The scenes that a venue would ask of OBS and that aren't among `scenes`. */
export function lackedScenes(
  venue: Venue,
  cameras: readonly GalleryCamera[],
  scenes: readonly string[],
): string[] {
  const asked = new Set([...cameras.map(({ id }) => venue.scenes[id]), venue.others]);
  return [...asked].flatMap((scene) => (scene && !scenes.includes(scene) ? scene : []));
}

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/**
 * The scene that is named as the camera is, but for case and punctuation. Failing that, the only one that has the
 * camera's words in its name, as "CAM 1 - Wide" has "Wide", and not those of a camera with a longer name.
 */
export function namesake(
  camera: GalleryCamera,
  all: readonly GalleryCamera[],
  scenes: readonly string[],
): string | undefined {
  if (scenes.includes(camera.name)) return camera.name;
  const letters = (name: string): string => wordsOf(name).join('');
  const own = letters(camera.name);
  if (own === '') return undefined;
  const has = (scene: string, { name }: GalleryCamera): boolean =>
    ` ${wordsOf(scene).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `);
  const longer = all.filter(({ name }) => letters(name).length > own.length);
  const same = scenes.filter((scene) => letters(scene) === own);
  const found =
    same.length > 0
      ? same
      : scenes.filter((scene) => has(scene, camera) && !longer.some((other) => has(scene, other)));
  return found.length === 1 ? found[0] : undefined;
}
