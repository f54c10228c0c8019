import {
  barAt,
  beatAt,
  Refusal,
  type Section,
  sectionIndex,
  snapToFrame,
  ticks,
  timeOfBar,
  timeOfBeat,
  z,
} from '@sequoia/sdk';
import { type KeyBinding, markedRange, parseOffset, parseTime, splitSection } from '@sequoia/sdk/internal';
import { carry, join, move, remove } from '../editing/arrange';
import { rippleTrim, roll, trim } from '../editing/edges';
import { activeCuts, laneOf, type Picked, pick, playheadOf, put } from '../editing/lanes';
import { pullStarts } from '../editing/quantise';
import { type CommandTable, edit, type HostEdit, offsetArg, sectionsArg, timeArg } from './host-command';
import { trackById } from './lookup';

const sections = sectionsArg;
const whereTo = { by: offsetArg.optional(), to: timeArg.optional() };

/** Where an edge goes: by a distance, to a time, or else to the playhead. */
function destination({ by, to }: { by?: string; to?: string }, { world }: HostEdit, from: number): number {
  if (by !== undefined && to !== undefined) throw new Refusal('Give either "by" or "to"');
  if (by !== undefined) return from + parseOffset(by, world.song, from);
  return to === undefined ? playheadOf(world) : parseTime(to, world.song);
}

/** A pair of keys, back and forward, with the titles that the palette lists them under. */
function nudges(
  amount: string,
  [back, forward]: string[],
  [backTitle, forwardTitle]: string[],
): KeyBinding<{ by: string }>[] {
  return [
    { key: back ?? '', args: { by: `-${amount}` }, title: backTitle, repeats: true },
    { key: forward ?? '', args: { by: `+${amount}` }, title: forwardTitle, repeats: true },
  ];
}

/** Going in the direction of travel last, so that neighbours that move together never cross. */
function inTurn(lane: Picked, forward: boolean): Section[] {
  return forward ? [...lane.sections].reverse() : lane.sections;
}

function nearestCut({ world }: HostEdit): string[] {
  const distance = (section: Section): number => Math.abs(section.start - world.time);
  const cuts = sectionIndex(activeCuts(world)).sections.filter(({ start }) => start > 0);
  if (cuts.length === 0) throw new Refusal('The take has no cut to roll');
  return [cuts.reduce((best, one) => (distance(one) < distance(best) ? one : best)).id];
}

/** The two shots that meet at the playhead, if it is on a cut. */
function aroundCut({ world }: HostEdit): string[] | undefined {
  const time = playheadOf(world);
  const meeting = sectionIndex(activeCuts(world)).sections.filter(
    ({ start, end }) => start === time || end === time,
  );
  return meeting.length === 2 ? meeting.map(({ id }) => id) : undefined;
}

const GRIDS = { beat: 'Beat', 'half-beat': 'Half a beat', bar: 'Bar' } as const;

export const editCommands: CommandTable = {
  'edit.split': edit({
    title: 'Split',
    args: z.strictObject({ sections }),
    keys: [{ key: 'Ctrl+/' }, { key: 'Ctrl+?' }],
    run(args, context) {
      const time = playheadOf(context.world);
      const crossed = pick(context, args.sections).flatMap(({ track, sections: picked }) =>
        picked.filter(({ start, end }) => start < time && time < end).map((section) => ({ track, section })),
      );
      if (crossed.length === 0) {
        throw new Refusal(
          args.sections?.length ? 'The playhead is not inside the selection' : 'There is already a cut here',
        );
      }
      for (const { track, section } of crossed) splitSection(track, section, time);
    },
  }),
  'edit.join': edit({
    title: 'Join',
    args: z.strictObject({ sections }),
    keys: [{ key: 'Ctrl+J' }],
    run: (args, context) =>
      pick(context, args.sections?.length ? args.sections : aroundCut(context)).forEach(join),
  }),
  'edit.roll': edit({
    title: 'Roll a cut',
    args: z.strictObject({
      sections: sections.describe('Their starts move; by default the nearest cut does'),
      ...whereTo,
    }),
    keys: [
      ...nudges('1f', [',', '.'], ['Roll the cut a frame earlier', 'Roll the cut a frame later']),
      ...nudges('1 beat', ['<', '>'], ['Roll the cut a beat earlier', 'Roll the cut a beat later']),
      { key: 'Shift+Enter', title: 'Roll the cut to the playhead' },
    ],
    run(args, context) {
      const { playback } = context.session;
      for (const lane of pick(context, args.sections?.length ? args.sections : nearestCut(context))) {
        for (const { start, id } of inTurn(lane, !args.by?.includes('-'))) {
          if (lane.gapless && start === 0) throw new Refusal('The first shot starts with the song');
          roll(lane, start, destination(args, context, start));
          // A playhead that is parked on the cut stays on it, to show the new first frame.
          const to = lane.track.sections[id]?.start;
          if (
            to !== undefined &&
            !playback.playing &&
            !context.session.pass &&
            start === context.world.time
          ) {
            context.afterwards(() => playback.seek(to, true));
          }
        }
      }
    },
  }),
  'edit.trim': edit({
    title: 'Trim',
    args: z.strictObject({
      sections,
      edge: z.enum(['start', 'end']),
      ...whereTo,
      ripple: z.boolean().default(false),
    }),
    keys: [
      { key: 'Q', args: { edge: 'start' }, title: 'Trim the start to the playhead' },
      { key: 'W', args: { edge: 'end' }, title: 'Trim the end to the playhead' },
      { key: 'Shift+Q', args: { edge: 'start', ripple: true }, title: 'Ripple the start to the playhead' },
      { key: 'Shift+W', args: { edge: 'end', ripple: true }, title: 'Ripple the end to the playhead' },
    ],
    run(args, context) {
      for (const lane of pick(context, args.sections)) {
        for (const section of inTurn(lane, args.ripple || !args.by?.includes('-'))) {
          (args.ripple ? rippleTrim : trim)(
            lane,
            section,
            args.edge,
            destination(args, context, section[args.edge]),
          );
        }
      }
    },
  }),
  'edit.move': edit({
    title: 'Move',
    args: z.strictObject({
      sections,
      ...whereTo,
      track: z.string().optional().describe('Another track of the same type to put them on'),
      copy: z.boolean().optional(),
    }),
    keys: [
      ...nudges('1f', ['Alt+ArrowLeft', 'Alt+ArrowRight'], ['Nudge a frame earlier', 'Nudge a frame later']),
      ...nudges(
        '1 beat',
        ['Alt+Shift+ArrowLeft', 'Alt+Shift+ArrowRight'],
        ['Nudge a beat earlier', 'Nudge a beat later'],
      ),
      { key: 'Alt+Enter', title: 'Move to the playhead' },
    ],
    run(args, context) {
      const lanes = pick(context, args.sections);
      const first = Math.min(...lanes.map((lane) => lane.sections[0].start));
      const by = destination(args, context, first) - first;
      const target =
        args.track === undefined ? undefined : laneOf(context, trackById(context.song, args.track));
      if (target || args.copy) for (const lane of lanes) carry(lane, target ?? lane, by, args.copy);
      else if (by !== 0) for (const lane of lanes) move(lane, by);
    },
  }),
  'edit.slip': edit({
    title: 'Slip',
    args: z.strictObject({
      sections,
      by: offsetArg.describe('How much further into its content each section starts'),
    }),
    keys: nudges('1f', ['Alt+,', 'Alt+.'], ['Slip the content a frame back', 'Slip the content a frame on']),
    run(args, context) {
      for (const lane of pick(context, args.sections)) {
        for (const one of lane.sections) {
          put(lane, {
            ...one,
            offset: ticks((one.offset ?? 0) + parseOffset(args.by, context.world.song, one.start)),
          });
        }
      }
    },
  }),
  'edit.delete': edit({
    title: 'Delete',
    args: z.strictObject({ sections, hole: z.enum(['close', 'ripple', 'gap']).default('close') }),
    keys: [
      { key: 'Delete' },
      { key: 'Backspace' },
      { key: 'Shift+Delete', args: { hole: 'ripple' }, title: 'Ripple delete' },
      { key: 'Shift+Backspace', args: { hole: 'ripple' }, title: 'Ripple delete' },
    ],
    run(args, context) {
      for (const lane of pick(context, args.sections)) remove(lane, args.hole);
    },
  }),
  'edit.quantise': edit({
    title: 'Quantise cuts',
    args: z.strictObject({
      sections: sections.describe('By default the cuts between in and out, or else the whole take'),
      grid: z.enum(['beat', 'half-beat', 'bar']).default('beat').meta({ title: 'To the nearest' }),
      strength: z.number().min(0).max(100).default(100).meta({ title: 'Strength', unit: '%' }),
    }),
    keys: [{ key: 'Alt+Q' }],
    ask: () => ({
      grid: { value: 'beat', choices: Object.entries(GRIDS).map(([value, label]) => ({ value, label })) },
      strength: { value: 100 },
    }),
    run(args, context) {
      const { world, session, desk } = context;
      const { tempo, rate } = world.song;
      const split = args.grid === 'half-beat' ? 2 : 1;
      const nearest = (time: number): number =>
        args.grid === 'bar'
          ? timeOfBar(tempo, Math.round(barAt(tempo, time)))
          : timeOfBeat(tempo, Math.round(beatAt(tempo, time) * split) / split);
      const { start, end } = markedRange(session.live, world.song) ?? { start: 0, end: Infinity };
      const inRange = (section: Section): boolean =>
        section.start >= snapToFrame(start, rate) && section.start < end;
      const ids = args.sections?.length
        ? args.sections
        : sectionIndex(activeCuts(world))
            .sections.filter(inRange)
            .map(({ id }) => id);
      if (ids.length === 0) throw new Refusal('There is no cut between in and out');
      const pulled = (time: number): number => time + ((nearest(time) - time) * args.strength) / 100;
      let stayed = 0;
      for (const lane of pick(context, ids)) {
        const moves = pullStarts(lane, lane.sections, pulled);
        stayed += moves.stayed;
        for (const other of lane.linked) {
          // A target that changes with a cut goes with it. Others are quantised only along with the whole take.
          const starts = new Set<number>(lane.sections.map(({ start }) => start));
          const alone = (time: number): number =>
            args.sections?.length || starts.has(time) ? time : pulled(time);
          const changes = sectionIndex(other.track).sections.filter(
            (one) => starts.has(one.start) || inRange(one),
          );
          pullStarts(other, changes, (time) => moves.moved.get(time) ?? alone(time));
        }
      }
      if (stayed > 0)
        context.afterwards(() =>
          desk.log.write('notice', `Cuts left alone, as moving them would lose a shot: ${stayed}`),
        );
    },
  }),
};
