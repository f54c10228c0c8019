import { type Binding, playingTracks, type Sequence, type Track } from '../model/show';

/** A mute always silences. While anything playing is soloed, so is everything that isn't. */
export function muteAndSolo(song: Sequence): (binding: Binding | undefined) => (track: Track) => boolean {
  const soloing =
    song.groups.some((group) => group.solo) ||
    song.bindings.some((binding) => playingTracks(binding).some((track) => track.solo));
  return (binding) => {
    const group = song.groups.find((one) => one.id === binding?.group);
    return (track) => !track.muted && !group?.muted && (!soloing || Boolean(track.solo || group?.solo));
  };
}
