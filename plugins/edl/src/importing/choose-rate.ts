import { type ImportContext, Refusal, type Timebase } from '@sequoia/sdk';
import { fpsOf, nameOf } from '../clock';
import type { Edit, EditList } from './edit-list';
import { frameOf, isSkippedInDropFrame, type Label } from './label';
import { bestSupported, lengthWitnesses, likelyFromFrames, speedWitnesses } from './rate-evidence';

const RATES = [24, 25, 30, 48, 50, 60];
const FASTEST = 60;

const canDrop = (fps: number): boolean => fps % 30 === 0;
const recordLabels = (edits: readonly Edit[]): Label[] =>
  edits.flatMap(({ recordIn, recordOut }) => [recordIn, recordOut]);

/** The rates that the timecodes allow, and of those the ones that they support best. */
function likelyRates(edits: readonly Edit[]): { allowed: number[]; likely: number[] } {
  const labels = recordLabels(edits);
  const allowed = RATES.filter((fps) => labels.every(({ frame }) => frame < fps));
  let likely = allowed;
  for (const witnesses of [lengthWitnesses(edits), speedWitnesses(edits)]) {
    likely = bestSupported(likely, (fps) =>
      witnesses.map((fits) => fits({ fps, drop: false }) || fits({ fps, drop: true })),
    );
  }
  return { allowed, likely: likelyFromFrames(likely, labels) };
}

/**
 * Whether the record times are in drop-frame, at a rate that has it. An FCM line between events speaks of a source,
 * so where they differ or there is none, lengths across the top of a minute decide; failing that, the first does.
 */
function recordDrops({ modes }: EditList, edits: readonly Edit[], fps: number): boolean {
  const labels = recordLabels(edits);
  if (labels.some(({ drop }) => drop)) return true;
  const [first = false] = modes;
  if (new Set(modes).size === 1) return first;
  if (labels.some((label) => isSkippedInDropFrame(label, fps))) return false;
  const witnesses = lengthWitnesses(edits);
  const votes = (drop: boolean): number => witnesses.filter((fits) => fits({ fps, drop })).length;
  return votes(!first) > votes(first) ? !first : first;
}

/** What the list's timecodes leave possible. */
function inferRate(list: EditList, edits: readonly Edit[]): (timebase: Timebase) => boolean {
  const { allowed, likely } = likelyRates(edits);
  const stated = list.events.find(({ own }) => own.RATE)?.own.RATE;
  if (stated && allowed.includes(Math.round(Number.parseFloat(stated))))
    return (timebase) => nameOf(timebase) === stated;
  const marked = list.modes.includes(true) || recordLabels(edits).some(({ drop }) => drop);
  // Drop-frame means nothing in a list whose lengths show it to be at 24 or 25.
  const broadcast = marked && likely.some(canDrop);
  const drops = new Map(likely.map((fps) => [fps, canDrop(fps) && recordDrops(list, edits, fps)]));
  return (timebase) =>
    drops.get(fpsOf(timebase)) === timebase.dropFrame &&
    (!broadcast || (canDrop(fpsOf(timebase)) && timebase.rate.den !== 1));
}

const ntsc = (fps: number, dropFrame: boolean): Timebase => ({
  rate: { num: fps * 1000, den: 1001 },
  dropFrame,
});

/** The rate that the list settles, or else the user's. `edits` are those whose times will be used. */
export function chooseRate(list: EditList, edits: readonly Edit[], context: ImportContext): Timebase {
  for (const edit of edits) {
    const label = recordLabels([edit]).find(({ frame }) => frame >= FASTEST);
    if (label) throw new Refusal(`line ${edit.line}: ${label.text} needs a rate above ${FASTEST} fps`);
  }
  const possible = inferRate(list, edits);
  const drops = (fps: number): boolean =>
    possible(ntsc(fps, true)) && !recordLabels(edits).some((label) => isSkippedInDropFrame(label, fps));
  const timebase = context.askRate({
    why: "An EDL doesn't state its frame rate, and this one's timecodes don't settle it",
    fits: possible,
    dropFrame: !list.modes.includes(false) && (drops(30) || drops(60)),
  });

  const sameCount = (one: Timebase): boolean => possible({ ...one, dropFrame: timebase.dropFrame });
  const fps = fpsOf(timebase);
  if ([ntsc(fps, false), { ...timebase, rate: { num: fps, den: 1 } }].some(sameCount)) return timebase;
  // A source may run at another rate than the record, but in a list that doesn't fit it is the sign of a wrong choice.
  for (const { line, speed, sourceIn, sourceOut, recordIn, recordOut } of edits) {
    for (const label of [recordIn, recordOut]) frameOf(label, timebase, line);
    for (const label of [sourceIn, sourceOut])
      if (speed === undefined && label.frame >= fps) frameOf(label, timebase, line);
  }
  context.note(`It was read at ${nameOf(timebase)} as chosen, but it seems to be counted another way`);
  return timebase;
}
