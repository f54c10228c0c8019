import {
  createBinding,
  createSection,
  createTrack,
  type EditContext,
  type ObjectView,
  Refusal,
  type Section,
  sectionIndex,
  type Track,
  ticks,
} from '@sequoia/sdk';
import { type Curve, type Key, type Keyframes, MOST_KEYS } from './model';
import type { Property } from './properties';
import { findSection, type KeyframeTrack, sectionKeying, sectionsAt, tracksOn } from './sections';

/** Changes one object's keys within an edit. It reads the show as it was, since reading a draft's keys is slow. */
export class KeyWriter {
  private readonly made: Section<Keyframes>[] = [];
  private track: Track | undefined;
  private readonly curves = new Map<Section<Keyframes>, Curve[]>();

  constructor(
    private readonly type: KeyframeTrack,
    private readonly context: EditContext,
    private readonly object: ObjectView,
  ) {}

  /** Where a key at a time belongs: with that value's other keys, in any section there, or in a new one. */
  sectionFor(property: Property, time: number): Section<Keyframes> {
    const { type, object } = this;
    return (
      sectionKeying(type, object, property.id, time) ??
      sectionsAt(type, object, time)[0] ??
      this.made.find(({ start, end }) => start <= time && time < end) ??
      this.fillGap(time)
    );
  }

  curveOf(section: Section<Keyframes>, property: string): Curve | undefined {
    return (this.curves.get(section) ?? section.data.curves).find((one) => one.property === property);
  }

  /** Of keys at one time, the last stays. A curve with no keys is removed. */
  put(section: Section<Keyframes>, curve: Curve): void {
    const keys = [...new Map(curve.keys.map((key): [number, Key] => [key.at, key])).values()];
    if (keys.length > MOST_KEYS)
      throw new Refusal(`A curve holds at most ${MOST_KEYS} keys; split the section, or delete some`);
    const before = this.curves.get(section) ?? [...section.data.curves];
    this.curves.set(section, before);
    const found = before.findIndex(({ property }) => property === curve.property);
    const replacement = keys.length > 0 ? [{ ...curve, keys: keys.sort((a, b) => a.at - b.at) }] : [];
    const draft = findSection(this.type, this.context.song, section.id)?.section.data.curves ?? [];
    for (const list of [before, draft]) list.splice(found < 0 ? list.length : found, 1, ...replacement);
  }

  /** A section as long as there is room for, so that later keys fall in it too. */
  private fillGap(time: number): Section<Keyframes> {
    const { song } = this.context;
    if (time < 0 || time >= song.length) throw new Refusal('That time is outside the song');
    const [existing] = tracksOn(this.type, this.object);
    let [start, end] = [0, song.length as number];
    for (const other of existing ? sectionIndex(existing).sections : []) {
      if (other.end <= time) start = Math.max(start, other.end);
      else end = Math.min(end, other.start);
    }
    const section = createSection(this.type, { start: ticks(start), end: ticks(end) });
    this.track ??= this.draftOf(existing);
    this.track.sections[section.id] = section;
    this.made.push(section);
    return section;
  }

  private draftOf(existing: Track | undefined): Track {
    const { song, world } = this.context;
    let binding = song.bindings.find(({ id }) => id === this.object.binding?.id);
    if (!binding) {
      const object = world.show.objects.find(({ id }) => id === this.object.id);
      binding = createBinding(object ?? this.object.bindingType);
      song.bindings.push(binding);
    }
    const track = binding.tracks.find(({ id }) => id === existing?.id) ?? createTrack(this.type);
    if (!existing) binding.tracks.push(track);
    return track;
  }
}
