import {
  type ObjectView,
  type Section,
  type Sequence,
  seconds,
  sectionIndex,
  type World,
} from '@sequoia/sdk';
import type { ViewStore, WindowSelection } from '@sequoia/sdk/view';
import { componentsAt } from '../curve';
import { type Curve, componentsOf, type Key, type Keyframes } from '../model';
import { type Property, propertiesOf, propertyFor } from '../properties';
import { curveIn, findSection, type KeyframeTrack, originOf, sectionsAt, tracksOn } from '../sections';
import type { ViewBox } from './view-box';

/** One component of one key. */
export interface Point {
  at: number;
  component: number;
}

/** What the user has done in the editor to one curve, and loses on going to another. */
interface Focus {
  picked: readonly Point[];
  /** The one component that is shown. */
  only?: number;
  /** Until it is set, the plot fits the keys. */
  box?: ViewBox;
}

export type Editor = ViewStore<{ open: boolean; property?: string; focus?: Focus & { curve: string } }>;

/** What the editor is about. */
export interface Subject {
  song: Sequence;
  object: ObjectView;
  section: Section<Keyframes> | undefined;
  property: Property | undefined;
  /** Undefined while the property has no keys that fit it. */
  curve: Curve | undefined;
}

export interface CurveSubject extends Subject {
  section: Section<Keyframes>;
  property: Property;
  curve: Curve;
}

export const hasCurve = (subject: Subject | undefined): subject is CurveSubject =>
  subject?.curve !== undefined;

/** The selected keyframe section or, for the selected object, the one at the playhead or else its first. */
export function subjectOf(
  type: KeyframeTrack,
  world: World,
  { objects, sections }: WindowSelection,
  wanted: string | undefined,
): Subject | undefined {
  const selected = findSection(type, world.song, sections[0]);
  const object = world.object(selected?.object ?? objects[0] ?? '');
  if (!object) return undefined;
  const playing = sectionsAt(type, object, world.time);
  const section =
    selected?.section ??
    playing.find((one) => curveIn(one, wanted ?? '')) ??
    playing[0] ??
    tracksOn(type, object).map(
      (track) => sectionIndex(track).sections[0] as Section<Keyframes> | undefined,
    )[0];
  const properties = propertiesOf(object);
  const keyed = section?.data.curves.map((curve) => propertyFor(object, curve)).find(Boolean);
  const property = properties.get(wanted ?? '') ?? keyed ?? [...properties.values()][0];
  const curve = curveIn(section, property?.id ?? '');
  return { song: world.song, object, section, property, curve: curve && propertyFor(object, curve) && curve };
}

const nameOf = ({ section, property }: Subject): string => `${section?.id} ${property?.id}`;

export function focusOn(editor: Editor, subject: Subject): Focus {
  const { focus } = editor.state;
  return focus?.curve === nameOf(subject) ? focus : { picked: [] };
}

export function changeFocus(editor: Editor, subject: Subject, changes: Partial<Focus>): void {
  editor.update({ focus: { ...focusOn(editor, subject), ...changes, curve: nameOf(subject) } });
}

export function shownComponents(editor: Editor, subject: Subject): number[] {
  const { only } = focusOn(editor, subject);
  return only === undefined ? (subject.property?.components ?? []).map((_, c) => c) : [only];
}

/** Those that still exist, as after an undo some may not. */
export function pickedKeys(editor: Editor, subject: CurveSubject): Key[] {
  const times = new Set(focusOn(editor, subject).picked.map(({ at }) => at));
  return subject.curve.keys.filter(({ at }) => times.has(at));
}

export function pickKeys(editor: Editor, subject: Subject, times: readonly number[]): void {
  const shown = shownComponents(editor, subject);
  changeFocus(editor, subject, {
    picked: times.flatMap((at) => shown.map((component) => ({ at, component }))),
  });
}

/** How the commands that change keys are told which curve. */
export const curveArgs = ({ section, property }: CurveSubject): { section: string; property: string } => ({
  section: section.id,
  property: property.id,
});

const FIT_SAMPLES = 64;

/** All the keys, and one repeat of them if they repeat. A lone key is shown in its whole section. */
function fitted({ section, curve }: CurveSubject, components: readonly number[]): ViewBox {
  const times = curve.keys.map(({ at }) => at);
  if (times.length === 1) times.push(section.start - originOf(section), section.end - originOf(section));
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const length = Math.max(
    seconds(0.2),
    (last - first) * (curve.after === 'hold' || curve.keys.length === 1 ? 1 : 2),
  );
  const between = Array.from({ length: FIT_SAMPLES }, (_, i) =>
    componentsAt(curve, first + (length * (i + 1)) / FIT_SAMPLES),
  );
  let [low, high] = curve.kind === 'color' ? [0, 255] : [Infinity, -Infinity];
  for (const numbers of [...curve.keys.map(({ value }) => componentsOf(value)), ...between]) {
    for (const c of components)
      [low, high] = [Math.min(low, numbers[c] ?? 0), Math.max(high, numbers[c] ?? 0)];
  }
  const flat = curve.kind === 'rotation' ? 45 : Math.max(1, Math.abs(high) / 2);
  const margin = high - low > 1e-6 ? (high - low) * 0.16 : flat;
  return { start: first - length * 0.06, end: first + length * 1.06, low: low - margin, high: high + margin };
}

export function boxOf(editor: Editor, subject: CurveSubject): ViewBox {
  return focusOn(editor, subject).box ?? fitted(subject, shownComponents(editor, subject));
}
