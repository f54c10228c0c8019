import { muteAndSolo } from '../evaluate/mute-and-solo';
import { sectionIndex } from '../model/section-index';
import { type Binding, type Id, playingTracks, type Sequence, type Track } from '../model/show';
import type { Link, NestPlan, NestTrack } from './nest-plan';
import { recastBinding } from './recast';

/** One binding of a nested song, as it is played. */
export interface Role {
  /** The object that plays it, or the binding's own id if it has none. */
  player: Id;
  original: Binding;
  /** With its references rebound. Made on first use. */
  readonly binding: Binding;
  passes(track: Track): boolean;
}

/** A song as it is reached through one chain of nesting sections, with the cast that the chain gives it. */
export class Nest {
  readonly key: string;
  private readonly inner = new Map<Link, Nest>();
  private cast: Role[] | undefined;

  /** Without `via` it is the song that is cued. */
  constructor(
    readonly plan: NestPlan,
    readonly song: Sequence,
    readonly via?: { outer: Nest; track: NestTrack; link: Link },
  ) {
    this.key = via ? `${via.outer.key}${via.link.section.id}/` : '';
  }

  get tracks(): readonly NestTrack[] {
    return this.plan.tracksOf(this.song);
  }

  get audible(): boolean {
    return !this.via || (this.via.track.audible && this.via.outer.audible);
  }

  /** In the song's order, without those that are left out. */
  get roles(): readonly Role[] {
    this.cast ??= this.castRoles();
    return this.cast;
  }

  through(track: NestTrack, link: Link): Nest {
    const nest = this.inner.get(link) ?? new Nest(this.plan, link.child, { outer: this, track, link });
    this.inner.set(link, nest);
    return nest;
  }

  /** Every nest within this one, each before the one that it is in. */
  all(): Nest[] {
    return this.tracks.flatMap((track) =>
      [...track.links.values()].flatMap((link) => {
        const nest = this.through(track, link);
        return [...nest.all(), nest];
      }),
    );
  }

  /** Null for one that is left out. */
  private standIn(id: Id): Id | null {
    if (!this.via) return id;
    const { cast } = this.via.link;
    const next = Object.hasOwn(cast, id) ? (cast[id] ?? null) : id;
    return next === null ? null : this.via.outer.standIn(next);
  }

  private get recasts(): boolean {
    return this.via !== undefined && (Object.keys(this.via.link.cast).length > 0 || this.via.outer.recasts);
  }

  private castRoles(): Role[] {
    const { show } = this.plan;
    const passes = muteAndSolo(this.song);
    return this.song.bindings.flatMap((binding) => {
      const player = this.standIn(binding.object ?? binding.id);
      const fits =
        binding.object === null
          ? player === binding.id
          : show.objects.some(({ id, type }) => id === player && type === binding.type);
      // With no sections it is there only to be seen while its song is edited, and brings no one on stage.
      const idle = playingTracks(binding).every((track) => sectionIndex(track).sections.length === 0);
      if (player === null || !fits || idle) return [];
      let played = this.recasts ? undefined : binding;
      const recast = (): Binding => this.recast(binding);
      return {
        player,
        original: binding,
        passes: passes(binding),
        get binding(): Binding {
          played ??= recast();
          return played;
        },
      };
    });
  }

  private recast(binding: Binding): Binding {
    const { show, registry } = this.plan;
    try {
      return recastBinding(binding, (id) => this.standIn(id) ?? id, show, registry);
    } catch {
      // What a plugin's `recast` throws is in its log. The other roles play.
      return { ...binding, tracks: [], takes: [], activeTake: null };
    }
  }
}
