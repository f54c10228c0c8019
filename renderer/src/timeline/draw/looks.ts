import {
  type Id,
  type ObjectView,
  type Section,
  type SectionIndex,
  sectionIndex,
  type Track,
} from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { appearanceOf } from '../appearance';
import { PALETTE } from './palette';
import { type Pixel, pixelOf } from './pixel';

const [UNKNOWN, UNSELECTED, SELECTED] = [0, 1, 2];

/** How a track's sections look, by their position in its index. Each is worked out when first drawn. */
export class Looks {
  readonly index: SectionIndex;
  /** The sections' own ends; the index's include what a dissolve keeps alive. */
  readonly ends: Float64Array;
  private readonly colors: Int32Array;
  private readonly labels: string[];
  private readonly chosen: Uint8Array;
  private selection: ReadonlySet<Id> = new Set();

  constructor(
    private readonly world: Composer,
    private readonly object: ObjectView | undefined,
    private readonly track: Track,
  ) {
    this.index = sectionIndex(track);
    const { sections } = this.index;
    this.ends = new Float64Array(sections.map(({ end }) => end));
    this.colors = new Int32Array(sections.length).fill(-1);
    this.labels = new Array(sections.length);
    this.chosen = new Uint8Array(sections.length);
  }

  color(i: number): Pixel {
    const color = this.colors[i] as number;
    return color < 0 ? this.ask(i) : color;
  }

  label(i: number): string {
    this.color(i);
    return this.labels[i] as string;
  }

  select(selection: ReadonlySet<Id>): void {
    if (selection !== this.selection) this.chosen.fill(UNKNOWN);
    this.selection = selection;
  }

  selected(i: number): boolean {
    if (this.selection.size === 0) return false;
    this.chosen[i] ||= this.selection.has((this.index.sections[i] as Section).id) ? SELECTED : UNSELECTED;
    return this.chosen[i] === SELECTED;
  }

  private ask(i: number): Pixel {
    const { world, object } = this;
    const section = this.index.sections[i] as Section;
    const own = appearanceOf(world, object, section);
    this.labels[i] = own.label;
    const color = pixelOf(own.color ?? world.registry.tracks.get(this.track.type)?.color ?? PALETTE.section);
    this.colors[i] = color;
    return color;
  }
}

/** Labels and colours come from objects, media and plugins too, so they are kept for as long as those stay the same. */
let kept = { from: [] as unknown[], byTrack: new WeakMap<Track, Looks>() };

export function looksOf(world: Composer, object: ObjectView | undefined, track: Track): Looks {
  const from = [world.show.objects, world.show.media, world.registry.revision];
  if (from.some((part, i) => part !== kept.from[i])) kept = { from, byTrack: new WeakMap() };
  const looks = kept.byTrack.get(track) ?? new Looks(world, object, track);
  kept.byTrack.set(track, looks);
  return looks;
}
