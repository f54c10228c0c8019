import {
  type Id,
  type ObjectView,
  type Section,
  type Sequence,
  sectionIndex,
  type Track,
  type TrackType,
  weightsAt,
} from '@sequoia/sdk';
import type { Curve, Keyframes } from './model';

export type KeyframeTrack = TrackType<Keyframes>;

/** The time in the song at which the section's own time is 0. */
export const originOf = ({ start, offset }: Section): number => start - (offset ?? 0);

export const curveIn = (section: Section<Keyframes> | undefined, property: string): Curve | undefined =>
  section?.data.curves.find((curve) => curve.property === property);

/** A keyframe section of the song, with the id of its object. */
export function findSection(
  type: KeyframeTrack,
  song: Sequence,
  id: Id | undefined,
): { object: Id; section: Section<Keyframes> } | undefined {
  if (id === undefined) return undefined;
  for (const binding of song.bindings) {
    const track = binding.tracks.find((one) => one.type === type.id && Object.hasOwn(one.sections, id));
    const section = track?.sections[id];
    if (section?.version === type.section.version)
      return { object: binding.object ?? binding.id, section: section as Section<Keyframes> };
  }
  return undefined;
}

/** The object's keyframe tracks that a new key could be seen on, the topmost first. */
export function tracksOn(type: KeyframeTrack, object: ObjectView): Track[] {
  const tracks = object.binding?.tracks ?? [];
  return tracks.filter((one) => one.type === type.id && !one.muted && !one.unscaled).reverse();
}

/** Those that play at a time, the one with the most say first. */
export function sectionsAt(type: KeyframeTrack, object: ObjectView, time: number): Section<Keyframes>[] {
  return tracksOn(type, object).flatMap((track) =>
    weightsAt(sectionIndex(track), time)
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ section }) => section as Section<Keyframes>),
  );
}

/** The section whose keys set a value at a time. */
export function sectionKeying(
  type: KeyframeTrack,
  object: ObjectView,
  property: string,
  time: number,
): Section<Keyframes> | undefined {
  return sectionsAt(type, object, time).find((section) => curveIn(section, property));
}
