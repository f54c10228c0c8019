import { type Binding, playingTracks, type Sequence, type Track } from '../model/show';

export const hasSolo = (binding: Binding): boolean => playingTracks(binding).some((track) => track.solo);

/** A mute always silences. While anything playing is soloed, so is everything that isn't. */
export function muteAndSolo({
  groups,
  bindings,
}: Sequence): (binding: Binding | undefined) => (track: Track) => boolean {
  const soloing = groups.some((group) => group.solo) || bindings.some(hasSolo);
  return (binding) => {
    const group = groups.find((one) => one.id === binding?.group);
    return (track) => !track.muted && !group?.muted && (!soloing || Boolean(track.solo || group?.solo));
  };
}
