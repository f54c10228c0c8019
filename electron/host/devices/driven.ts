import type { Binding, Section, Sequence, Show, Track } from '@sequoia/sdk';
import type { Registry } from '@sequoia/sdk/internal';
import { type DeviceEvent, timecodeAt } from '@sequoia/sdk/internal';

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

export function cueEvent(
  { song, registry }: { song: Sequence; registry: Registry },
  { track, section }: { track: Track; section: Section },
  outcome: DeviceEvent['outcome'],
): DeviceEvent {
  return {
    at: new Date().toISOString(),
    timecode: timecodeAt(song, section.start),
    outcome,
    text: track.name ?? registry.tracks.get(track.type)?.title ?? track.type,
    section: section.id,
  };
}
