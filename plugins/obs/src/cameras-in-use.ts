import type { CameraHandles } from '@sequoia/plugin-director-cam';
import { type Gallery, type Id, playingTracks, type Show } from '@sequoia/sdk';

/**
 * The cameras that the show will put on program by itself: those of each song's active take, and the safe shot.
 * One that is out counts as its stand-in, and null stands for a camera that was flown by hand.
 */
export function camerasInUse({ rig, shots }: CameraHandles, gallery: Gallery, show: Show): Set<Id | null> {
  const cameras = gallery.cameras();
  const onAir = new Map(cameras.map(({ id, standIn }) => [id, standIn ?? id]));
  const safe = onAir.get(gallery.object.as(rig)?.data.safeShot ?? '') ?? onAir.get(cameras[0]?.id ?? '');
  const used = show.songs
    .flatMap(({ bindings }) => bindings.filter(({ object }) => object === gallery.object.id))
    .flatMap(playingTracks)
    .filter(({ type }) => type === shots.id)
    .flatMap(({ sections }) => Object.values(sections))
    .map(({ data }) => {
      const { shot, flight } = data as { shot: Id; flight?: unknown };
      return flight ? null : onAir.get(shot);
    });
  return new Set([safe, ...used].filter((id) => id !== undefined));
}
