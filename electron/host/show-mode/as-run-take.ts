import {
  type AsRunSection,
  createBinding,
  createSection,
  createTake,
  frames,
  type Id,
  Refusal,
  type Section,
  type Sequence,
  type Show,
  seconds,
  sectionIndex,
  snapToFrame,
  type Take,
  type Ticks,
  ticks,
} from '@sequoia/sdk';
import { type Composer, type Rig, sameJson } from '@sequoia/sdk/internal';
import { freeName } from '../editing/takes';
import { songIn } from '../session/recording-pass';
import type { ShowDocument } from '../session/show-document';

/** A jump of no more than this, either way, is a stumble of the clock and not a seek. */
export const STUMBLE = seconds(1);

/** A section that is still growing. `origin` is the time in the song at which its content began. */
interface Growing {
  section: Section;
  origin: number | undefined;
}

function nameAt(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return `As-run ${local.toISOString().slice(0, 19).replace('T', ' ')}`;
}

function takeIn(show: Show, song: Id, id: Id): Take | undefined {
  return songIn(show, song)
    .bindings.flatMap(({ takes }) => takes)
    .find((take) => take.id === id);
}

/**
 * One song's as-run, as it grows. While the song rolls, the last sections run to its end and the take is
 * marked as being recorded, so the show changes only at a cut, and a crash closes it as it does any pass.
 */
export class AsRunTake {
  /** By track type, in time order. */
  private readonly tracks = new Map<string, Growing[]>();
  private readonly title: string;

  /** Adds an empty take to the rig of the world's song. */
  static begin(document: ShowDocument, world: Composer, { object, switcher }: Rig): AsRunTake {
    const type = [...world.registry.takes.values()].find(({ tracks }) =>
      tracks.some(({ id }) => id === switcher.track.id),
    );
    if (!type) throw new Refusal(`${object.name} has nothing that can be recorded`);
    const own = world.song.bindings.find(({ id }) => id === object.binding?.id);
    const cast = world.show.objects.find(({ id }) => id === object.id);
    const take = createTake(type, freeName(own?.takes ?? [], nameAt(new Date())));
    const kept = new AsRunTake(document, world.song, take);
    kept.change((draft) => {
      const { bindings } = songIn(draft, world.song.id);
      if (own) bindings.find(({ id }) => id === own.id)?.takes.push(take);
      else bindings.push({ ...createBinding(cast ?? switcher.binding), takes: [take] });
    });
    return kept;
  }

  /** Carries on with the take that the last host was keeping. */
  static find(document: ShowDocument, song: Sequence, id: Id): AsRunTake | undefined {
    const take = takeIn(document.show, song.id, id);
    return take && new AsRunTake(document, song, take);
  }

  readonly id: Id;

  private constructor(
    private readonly document: ShowDocument,
    readonly song: Sequence,
    take: Take,
  ) {
    this.id = take.id;
    this.title = `Keep ${take.name}`;
    for (const track of take.tracks) {
      const growing = sectionIndex(track).sections.map((section) => ({
        section: { ...section },
        origin: undefined,
      }));
      this.tracks.set(track.type, growing);
    }
  }

  get start(): number {
    return Math.min(...[...this.tracks.values()].map(([first]) => first?.section.start ?? Infinity));
  }

  get end(): number {
    return Math.max(0, ...[...this.tracks.values()].map((list) => list.at(-1)?.section.end ?? 0));
  }

  /** Says what was on from the frame at `time` up to `until`, in place of all that was said of that time and later. */
  write(
    time: Ticks,
    until: number,
    on: readonly (AsRunSection & Pick<Section, 'dissolve' | 'notes'>)[],
  ): void {
    const { rate, length } = this.song;
    const frame = frames(1, rate);
    const end = ticks(Math.min(until, length));
    for (const [type, list] of this.tracks) {
      const now = on.find(({ track }) => track.id === type);
      const origin = now?.elapsed === undefined ? undefined : time - now.elapsed;
      const goesOn = (last: Growing | undefined): last is Growing =>
        last !== undefined &&
        last.section.start <= time &&
        last.section.end + STUMBLE >= time &&
        sameJson(last.section.data, now?.data) &&
        // The same content, begun again, is another section.
        (origin ?? -Infinity) <= (last.origin ?? Infinity) + frame;
      while ((list.at(-1)?.section.start ?? -1) >= time && !goesOn(list.at(-1))) list.pop();
      const last = list.at(-1);
      const before = last?.section;
      if (goesOn(last)) {
        last.section.end = end;
        last.origin = origin;
        continue;
      }
      const meets = before !== undefined && before.end + (now ? STUMBLE : 0) >= time;
      if (meets) before.end = time;
      if (!now) continue;
      const dissolve = meets && snapToFrame(now.dissolve ?? 0, rate);
      const placement = {
        start: time,
        end,
        ...(now.elapsed && { offset: ticks(now.elapsed) }),
        ...(dissolve && { dissolve }),
        ...(now.notes && { notes: now.notes }),
      };
      list.push({ section: createSection<unknown>(now.track, placement, now.data), origin });
    }
  }

  /** Brings the show up to date, if it isn't. */
  commit(rolling: boolean): void {
    const { song, end, start } = this;
    const take = takeIn(this.document.show, song.id, this.id);
    const changes = (take?.tracks ?? []).flatMap(({ type, sections }, place) => {
      const wanted = new Map<Id, Section>(
        this.tracks
          .get(type)
          ?.map(({ section }) => [
            section.id,
            { ...section, end: rolling && section.end === end ? song.length : section.end },
          ]),
      );
      return [...new Set([...Object.keys(sections), ...wanted.keys()])]
        .filter((id) => sections[id]?.end !== wanted.get(id)?.end)
        .map((id) => ({ place, id, section: wanted.get(id) }));
    });
    const open = rolling && start < end;
    if (changes.length === 0 && open === (take?.recording !== undefined)) return;
    this.changeTake((draft) => {
      if (open) draft.recording ??= { from: ticks(start), source: null };
      else delete draft.recording;
      for (const { place, id, section } of changes) {
        const sections = draft.tracks[place]?.sections ?? {};
        if (section) sections[id] = section;
        else delete sections[id];
      }
    });
  }

  markFalseStart(): void {
    this.changeTake((take) => {
      take.name += ' (false start)';
    });
  }

  private changeTake(recipe: (take: Take) => void): void {
    this.change((draft) => {
      const take = takeIn(draft, this.song.id, this.id);
      if (take) recipe(take);
    });
  }

  /** The whole take is one undo step: the steps before it were made for a show that lacks it. */
  private change(recipe: (draft: Show) => void): void {
    const { document } = this;
    document.unguarded(() => document.remember(this.title, document.change(recipe), true));
  }
}
