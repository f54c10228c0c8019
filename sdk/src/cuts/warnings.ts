import type { Composer } from '../evaluate/composer';
import { MAX_EVAL_COUNT } from '../evaluate/eval-template';
import type { ObjectView } from '../evaluate/world';
import { type BadFiles, objectProblem, ownProblem, sectionProblems } from '../model/problems';
import { sameJson } from '../model/same-json';
import { type SectionIndex, sectionIndex } from '../model/section-index';
import { type Id, playingTracks, type Section, type Track } from '../model/show';
import { unusable } from '../plugin/registry';
import { frameAt } from '../time/rate';
import { seconds, type Ticks, ZERO } from '../time/ticks';
import { cutList, cutTrack, findRig } from './cut-list';
import type { GalleryCut } from './gallery';

/** A shot shorter than this reads as a mistake on air. */
const FLASH = seconds(0.4);

export interface Warning {
  kind: 'gap' | 'flash' | 'same-shot' | 'overlap' | 'missing-camera' | 'problem';
  at: Ticks;
  /** The section to look at. For a gap, the shot after it, or else the one before. */
  section?: Id;
  /** The object, if the problem is its own. */
  object?: Id;
  /** English, with `{0}`, `{1}`… standing for `values`. */
  text: string;
  values: (string | number)[];
}

function cutWarnings(world: Composer, cuts: readonly GalleryCut[]): Warning[] {
  const { rate, length } = world.song;
  const found: Warning[] = [];
  const count = (from: number, to: number): number => frameAt(to - 1, rate) + 1 - frameAt(from, rate);
  let covered = ZERO;
  for (const [i, { section, number, camera, target, missing }] of cuts.entries()) {
    const warn = (kind: Warning['kind'], text: string, values: Warning['values'], at = section.start): void =>
      void found.push({ kind, at, section: section.id, text, values });
    const before = cuts[i - 1];
    if (section.start > covered)
      warn('gap', 'Gap of {0} frames before shot {1}', [count(covered, section.start), number], covered);
    if (section.end - section.start < FLASH)
      warn('flash', 'Flash shot: {0} lasts {1} frames', [number, count(section.start, section.end)]);
    if (missing) warn('missing-camera', 'Missing camera in shot {0}', [number]);
    else if (
      before?.section.end === section.start &&
      before.target === target &&
      sameJson(before.section.data, section.data)
    ) {
      warn('same-shot', 'Shot {0} cuts to the same shot, {1}', [number, camera]);
    }
    if (section.end > covered) covered = section.end;
  }
  const last = cuts.at(-1);
  if (!last) found.push({ kind: 'gap', at: ZERO, text: 'Gap: the song has no shots', values: [] });
  else if (covered < length) {
    const values = [count(covered, length), last.number];
    found.push({
      kind: 'gap',
      at: covered,
      section: last.section.id,
      text: 'Gap of {0} frames after shot {1}',
      values,
    });
  }
  return found;
}

const crowding = new WeakMap<SectionIndex, Section[]>();

/** The sections that start while `limit` others are still on. */
function crowded(index: SectionIndex, limit: number): Section[] {
  let found = crowding.get(index);
  if (!found) {
    const ends = index.ends.slice().sort();
    let ended = 0;
    found = index.sections.filter(({ start }, i) => {
      while ((ends[ended] ?? Infinity) <= start) ended++;
      return i - ended >= limit;
    });
    crowding.set(index, found);
  }
  return found;
}

/** One warning for each cause on a track, at its first section. */
function problemWarnings(world: Composer, object: ObjectView, track: Track, files: BadFiles): Warning[] {
  const type = world.registry.tracks.get(track.type);
  const title = track.name ?? world.t(type?.title ?? track.type);
  const place = object.binding?.object ? `${object.name} · ${title}` : title;
  const byCause = new Map<string, Id[]>();
  for (const [id, cause] of sectionProblems(world, object, track, files))
    byCause.get(cause)?.push(id) ?? byCause.set(cause, [id]);
  return [...byCause].map(([cause, [section = '', ...others]]) => ({
    kind: 'problem',
    at: track.sections[section]?.start ?? ZERO,
    section,
    text: others.length > 0 ? 'On {0}: {1} ({2} sections)' : 'On {0}: {1}',
    values: [place, cause, others.length + 1],
  }));
}

/** What a director should look at in the loaded song, in time order. */
export function songWarnings(world: Composer, files: BadFiles): Warning[] {
  const { registry } = world;
  const rig = findRig(world);
  const take = rig?.object.take;
  const readable =
    rig &&
    Object.values(cutTrack(rig, take)?.sections ?? {}).every(
      (one) => !unusable(one, registry.sections.get(one.type)),
    );
  const found = readable ? cutWarnings(world, take ? cutList(world, rig, take) : []) : [];
  for (const object of world.allObjects()) {
    const { name, binding } = object;
    if (!binding) continue;
    // A missing rehearsal video must not hide that a camera has a stand-in.
    const ofRig =
      object === rig?.object ? ownProblem(() => object.bindingType.problem?.(object, world)) : undefined;
    for (const own of new Set([objectProblem(world, object, files), ofRig].flatMap((one) => one ?? [])))
      found.push({ kind: 'problem', at: ZERO, object: object.id, text: 'On {0}: {1}', values: [name, own] });
    for (const track of playingTracks(binding)) {
      const index = sectionIndex(track);
      const limit = registry.tracks.get(track.type)?.maxEvalCount ?? MAX_EVAL_COUNT;
      for (const { id, start } of crowded(index, limit)) {
        const text = 'More sections overlap on {0} than the {1} that it evaluates';
        found.push({ kind: 'overlap', at: start, section: id, text, values: [track.name ?? name, limit] });
      }
      found.push(...problemWarnings(world, object, track, files));
    }
  }
  return found.sort((a, b) => a.at - b.at);
}
