import type { Binding, BindingType, Section, Sequence, Show, Track } from '@sequoia/sdk';
import {
  type Composer,
  type DeviceEvent,
  findRig,
  playingTracks,
  type Registry,
  shotNumbers,
  timecodeAt,
} from '@sequoia/sdk/internal';

/** The id of the device that a binding is part of. Tracks that are bound to nothing count as one for each type. */
export const deviceOf = (binding: Binding): string => binding.object ?? binding.type;

/** The show's devices that are of some binding types, with their names. */
export function devicesIn(
  show: Show,
  registry: Registry,
  isDriven: (bindingType: string) => boolean,
): Map<string, string> {
  const objects = show.objects.filter(({ type }) => isDriven(type));
  const loose = show.songs.flatMap((song) =>
    song.bindings.filter((one) => !one.object && isDriven(one.type)),
  );
  return new Map([
    ...objects.map(({ id, name }) => [id, name] as const),
    ...loose.map(({ type }) => [type, registry.bindings.get(type)?.title ?? type] as const),
  ]);
}

/** What a device's password is kept under, if it takes one. */
export function accountOf(type: BindingType | undefined, data: unknown): string | undefined {
  try {
    return type?.account && String(type.account(data));
  } catch {
    // It is in the plugin's log.
    return undefined;
  }
}

const trackName = (registry: Registry, track: Track): string =>
  track.name ?? registry.tracks.get(track.type)?.title ?? track.type;

/** For the log: a shot's number, or else the name of the section's track. A nested song's have neither. */
export function sectionName(composer: Composer, { id }: Section): string | undefined {
  const track = composer.song.bindings.flatMap(playingTracks).find((one) => Object.hasOwn(one.sections, id));
  if (!track) return undefined;
  const isCut = track.type === findRig(composer)?.switcher.track.id;
  return isCut ? `#${shotNumbers(track).get(id)}` : trackName(composer.registry, track);
}

export function cueEvent(
  { song, registry }: { song: Sequence; registry: Registry },
  { track, section }: { track: Track; section: Section },
  outcome: DeviceEvent['outcome'],
): DeviceEvent {
  return {
    at: new Date().toISOString(),
    timecode: timecodeAt(song, section.start),
    outcome,
    text: trackName(registry, track),
    section: section.id,
  };
}
