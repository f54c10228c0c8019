import type { Entry } from './entry';
import { type Composition, type Dissolve, type Item, isPictured, lengthOf, type Mark } from './items';
import type { Losses, Named } from './losses';
import { mediaOf, readShot } from './read-clip';
import { readRange, readTime, type Span } from './times';

const DEEPEST = 64;
/** An object that is referred to counts each time, so references can't multiply a small file without end. */
const MOST_OBJECTS = 100_000;
const MOST_MARKERS = 20_000;
const TIME_EFFECTS = ['LinearTimeWarp', 'FreezeFrame', 'TimeEffect'];

/** Reads the tree under a Stack, Track or Clip. What is not `seen` is read only for its length and its markers. */
export class ItemReader {
  /** How many of the items that are seen count their length at each rate. */
  readonly rates = new Map<number, number>();
  private readonly effects = new Set<string>();
  private objects = 0;
  private markers = 0;
  private fromEdl = false;

  constructor(private readonly losses: Losses) {}

  item(entry: Entry, inSight = true, depth = 0): Item {
    if (!entry.schema) entry.refuse('OTIO_SCHEMA is missing');
    if (depth > DEEPEST) entry.refuse(`stacks and tracks are nested more than ${DEEPEST} deep`);
    const named = this.named(entry);
    const seen = inSight && this.isSeen(entry, named);
    if (seen) this.listEffects(entry, named);
    const base = { ...named, marks: Array.from(entry.list('markers'), (marker) => this.mark(marker)) };
    const trim = this.range(entry.child('source_range'), seen);
    if (entry.schema === 'Track' || entry.schema === 'Stack')
      return { ...base, ...this.composition(entry, trim, seen, depth) };
    const media = entry.schema === 'Clip' ? mediaOf(entry) : undefined;
    const range = trim ?? this.range(media?.child('available_range'), seen);
    if (seen && entry.schema === 'Clip') {
      if (!range)
        entry.refuse('this clip has no length: no source_range, and no available_range in its media');
      this.fromEdl ||= entry.peek('metadata', 'cmx_3600') !== undefined;
      const shot = readShot(entry, media);
      if (media?.peekText('generator_kind').toLowerCase() !== 'black')
        return { ...base, name: shot.camera, kind: 'clip', range, shot };
      this.losses.add('black', named);
      return { ...base, kind: 'black', range };
    }
    if (seen && entry.schema !== 'Gap') this.losses.add('unknown', { ...named, name: entry.schema });
    else if (seen && !range) entry.refuse('this gap has no length: no source_range');
    return { ...base, kind: 'gap', range: range ?? { start: 0, end: 0 } };
  }

  private named(entry: Entry): Named {
    if (++this.objects > MOST_OBJECTS) entry.refuse(`it has more than ${MOST_OBJECTS} objects`);
    return { name: entry.text('name'), line: entry.line };
  }

  private isSeen(entry: Entry, named: Named): boolean {
    const kind = entry.schema === 'Track' ? entry.text('kind').trim() : '';
    if (kind && kind.toLowerCase() !== 'video')
      this.losses.add('sound', { ...named, name: named.name || kind });
    else if (!entry.enabled) this.losses.add('disabled', named);
    else return true;
    return false;
  }

  private range(entry: Entry | undefined, seen: boolean): Span | undefined {
    if (!entry) return undefined;
    const { start, end, rate } = readRange(entry);
    if (end < start) entry.refuse('duration is negative');
    if (seen && end > start) this.rates.set(rate, (this.rates.get(rate) ?? 0) + 1);
    return { start, end };
  }

  private composition(
    entry: Entry,
    trim: Span | undefined,
    seen: boolean,
    depth: number,
  ): Omit<Composition, keyof Named | 'marks'> {
    const kind = entry.schema === 'Track' ? 'track' : 'stack';
    const children: Composition['children'] = [];
    let first: Entry | undefined;
    let last: Entry | undefined;
    for (const child of entry.list('children')) {
      if (child.schema !== 'Transition') children.push(this.item(child, seen, depth + 1));
      else if (kind === 'track') children.push(...this.transition(child, seen));
      else child.refuse('a transition has to be in a track');
      first ??= child;
      last = child;
    }
    const length = children
      .map(lengthOf)
      .reduce((all, one) => (kind === 'track' ? all + one : Math.max(all, one)), 0);
    const read = { kind, children, pictured: children.some(isPictured) } as const;
    if (!trim) {
      // A transition at a track's edge makes it longer, but moves nothing on it.
      const overhang = (edge: Entry | undefined, key: string): number =>
        edge?.schema === 'Transition' ? Math.max(0, readTime(edge.required(key)).ticks) : 0;
      const end = length + overhang(first, 'in_offset') + overhang(last, 'out_offset');
      return { ...read, range: { start: 0, end } };
    }
    if (seen && depth > 1 && children.length === 0)
      this.losses.add('hollow', { name: entry.text('name'), line: entry.line });
    // The EDL adapter starts a track's range at minus its first record-in, and doesn't lengthen it to match.
    const offset = kind === 'track' && depth <= 1 && trim.start < 0 && (this.fromEdl || trim.end <= 0);
    if (offset && Math.abs(trim.end - trim.start - length) < 1)
      return { ...read, range: { start: trim.start, end: length }, recordIn: -trim.start };
    return { ...read, range: trim };
  }

  private transition(entry: Entry, seen: boolean): Dissolve[] {
    const named = this.named(entry);
    if (!seen || !this.isSeen(entry, named)) return [];
    const before = readTime(entry.required('in_offset')).ticks;
    const after = readTime(entry.required('out_offset')).ticks;
    const type = entry.text('transition_type');
    if (!type || /dissolve/i.test(type))
      return before + after === 0 ? [] : [{ ...named, kind: 'dissolve', before, after }];
    this.losses.add('wipe', { ...named, name: named.name || type });
    return [];
  }

  private mark(entry: Entry): Mark {
    if (++this.markers > MOST_MARKERS) entry.refuse(`it has more than ${MOST_MARKERS} markers`);
    const named = this.named(entry);
    // Marker.1 calls it `range`.
    const { start, end } = readRange(entry.child('range') ?? entry.required('marked_range'));
    const comment =
      entry.text('comment') ||
      entry.peekText('metadata', 'Resolve_OTIO', 'Note') ||
      entry.peekText('metadata', 'fcp_xml', 'comment');
    if (named.name && comment && comment !== named.name) this.losses.add('comment', named);
    const locator = entry.peek('metadata', 'cmx_3600') !== undefined;
    return { ...named, name: named.name || comment || 'Marker', start, end, locator };
  }

  /** Resolve writes the same few effects on clip after clip, so each is listed once. */
  private listEffects(item: Entry, owner: Named): void {
    for (const effect of item.list('effects')) {
      const { name: own, line } = this.named(effect);
      if (!effect.enabled || effect.peek('metadata', 'Resolve_OTIO', 'Enabled') === false) continue;
      const name =
        effect.peekText('metadata', 'Resolve_OTIO', 'Effect Name') ||
        effect.text('effect_name') ||
        own ||
        effect.schema;
      if (TIME_EFFECTS.includes(effect.schema)) this.losses.add('speed', owner);
      else if (!this.effects.has(name)) this.losses.add('effect', { name, line });
      this.effects.add(name);
    }
  }
}
