import {
  type Id,
  type ObjectView,
  type Section,
  type SectionIndex,
  sectionIndex,
  type Track,
} from '@sequoia/sdk';
import { type Composer, surroundingsOf } from '@sequoia/sdk/internal';
import { appearanceOf } from '../appearance';
import { PALETTE } from './palette';
import { legible, type Pixel, pixelOf } from './pixel';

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
    private readonly tint: string | undefined,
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
    const color = legible(
      pixelOf(own.color ?? this.tint ?? world.registry.tracks.get(this.track.type)?.color ?? PALETTE.section),
    );
    this.colors[i] = color;
    return color;
  }
}

/** Labels and colours come from objects, media and plugins too, so they are kept for as long as those stay the same. */
const kept = new WeakMap<Track, { from: unknown[]; looks: Looks }>();

/** `tint` is for the sections that have no colour of their own. */
export function looksOf(world: Composer, object: ObjectView | undefined, track: Track, tint?: string): Looks {
  const from = [...surroundingsOf(world, track), tint];
  const known = kept.get(track);
  if (known?.from.every((part, i) => part === from[i])) return known.looks;
  const looks = new Looks(world, object, track, tint);
  kept.set(track, { from, looks });
  return looks;
}
