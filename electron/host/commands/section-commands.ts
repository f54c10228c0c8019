import {
  createSection,
  Refusal,
  type Section,
  type Show,
  seconds,
  sectionIndex,
  snapToFrame,
  type Ticks,
  ticks,
  z,
} from '@sequoia/sdk';
import {
  clearRange,
  markedRange,
  parseDuration,
  parseTime,
  referencesOf,
  unusable,
} from '@sequoia/sdk/internal';
import { changedData } from '../editing/changed-data';
import { activeCuts, type Lane, laneOf, onLane, pick, playheadOf, put } from '../editing/lanes';
import { lockNumbers, unlockNumbers } from '../editing/shot-numbers';
import { withChosenFiles } from '../session/chosen-files';
import { parsed } from '../storage/check-show';
import {
  type CommandTable,
  dataArg,
  edit,
  type HostEdit,
  lengthArg,
  sectionsArg,
  timeArg,
} from './host-command';
import { trackById, trackChoices } from './lookup';

const sections = sectionsArg;
const notes = z.string().max(10_000).meta({ title: 'Notes' });
const USUAL_DISSOLVE = seconds(1);

/** Stores a changed section without the optional fields that are now empty. */
function tidy({ track }: Lane, section: Section): void {
  for (const key of ['dissolve', 'easeIn', 'easeOut', 'notes'] as const)
    if (!section[key]) delete section[key];
  track.sections[section.id] = section;
}

function fadeLength(text: string, section: Section, { gapless }: Lane, { world }: HostEdit): Ticks {
  const given = parseDuration(text, world.song, section.start);
  const length = gapless ? snapToFrame(given, world.song.rate) : ticks(given);
  if (length > section.end - section.start)
    throw new Refusal("A dissolve or an ease can't be longer than its section");
  return length;
}

/** The show's first object, file or song, if the field names one of those. */
function firstReferred(model: z.ZodType, field: string, show: Show): string | undefined {
  const format = referencesOf(model).find(({ path }) => path.length === 1 && path[0] === field)?.format;
  return format && { object: show.objects, file: show.media, song: show.songs }[format][0]?.id;
}

export const sectionCommands: CommandTable = {
  'section.add': edit({
    title: 'Add a section',
    args: z.strictObject({
      track: z.string().meta({ title: 'Track' }),
      at: timeArg.optional().describe('By default the marked range, or else a bar from the playhead'),
      length: lengthArg.optional(),
      data: dataArg,
    }),
    keys: [{ key: 'Insert' }, { key: 'Alt+I' }],
    ask: (world) => ({ track: trackChoices(world) }),
    run(args, context) {
      const { world, song, session } = context;
      const lane = laneOf(context, trackById(song, args.track));
      const type = world.registry.tracks.get(lane.track.type);
      const object = world
        .allObjects()
        .find(({ binding, take }) =>
          [...(binding?.tracks ?? []), ...(take?.tracks ?? [])].some(({ id }) => id === args.track),
        );
      if (!type || !object)
        throw new Refusal(unusable(lane.track, type) ?? 'That track is not in the active take');
      const marked = args.at === undefined ? markedRange(session.live, world.song) : undefined;
      const start = onLane(
        lane,
        marked?.start ?? (args.at === undefined ? playheadOf(world) : parseTime(args.at, world.song)),
      );
      const length =
        args.length === undefined && marked
          ? marked.end - start
          : parseDuration(args.length ?? '1 bar', world.song, start);
      // A field with no default starts as the first thing that the inspector would offer for it.
      const lacking =
        type.section.model.safeParse(args.data ?? {}).error?.issues.map(({ path }) => String(path[0])) ?? [];
      const offered = lacking.map((field) => {
        const choices = type.section.choices?.(field, object, world);
        return [field, choices ? choices[0]?.value : firstReferred(type.section.model, field, world.show)];
      });
      const data = parsed(type.section.model, { ...Object.fromEntries(offered), ...args.data }, '');
      const section = createSection(
        type,
        { start, end: onLane(lane, Math.min(song.length, start + length)) },
        data as object,
      );
      if (lane.gapless) clearRange(lane.track, section);
      put(lane, section);
    },
  }),
  'section.update': edit({
    title: 'Change section',
    args: z.strictObject({
      sections,
      data: dataArg,
      dissolve: lengthArg.optional(),
      easeIn: lengthArg.optional(),
      easeOut: lengthArg.optional(),
      notes: notes.optional(),
      number: z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^\d{1,5}[A-Z]{0,3}$/, 'a shot number is like 3 or 3A')
        .optional(),
    }),
    keys: [{ key: 'Shift+N', title: 'Write a note' }],
    ask(world, given) {
      const [first] = pick({ world, song: world.song }, given.sections);
      const changing = Object.keys(given).some((key) => key !== 'sections');
      return changing ? {} : { notes: { value: first?.sections[0].notes ?? '' } };
    },
    run(args, context) {
      const data = args.data && withChosenFiles(args.data, context);
      for (const lane of pick(context, args.sections)) {
        for (const section of lane.sections) {
          const type = context.world.registry.sections.get(section.type);
          const why = unusable(section, type);
          if (!type || why) throw new Refusal(why);
          if (args.number !== undefined && !lane.track.numbers) lockNumbers(lane.track);
          const changed = { ...section, number: lane.track.sections[section.id]?.number };
          if (data) changed.data = changedData(type, section, data);
          for (const key of ['dissolve', 'easeIn', 'easeOut'] as const) {
            const text = args[key];
            if (text !== undefined) changed[key] = fadeLength(text, section, lane, context);
          }
          if (args.number !== undefined) {
            const taken = sectionIndex(lane.track).sections.some(
              (one) => one.number === args.number && one.id !== section.id,
            );
            if (taken) throw new Refusal(`There is already a shot ${args.number}`);
            changed.number = args.number;
          }
          if (changed.number === undefined) delete changed.number;
          tidy(lane, { ...changed, notes: args.notes ?? section.notes });
        }
      }
    },
  }),
  'edit.dissolve': edit({
    title: 'Cut to dissolve, or back',
    args: z.strictObject({ sections }),
    keys: [{ key: 'Ctrl+D' }],
    run(args, context) {
      const lanes = pick(context, args.sections);
      const on = lanes.some((lane) => lane.sections.some((one) => !one.dissolve));
      for (const lane of lanes) {
        for (const one of lane.sections) {
          const length = snapToFrame(Math.min(USUAL_DISSOLVE, (one.end - one.start) / 2), context.song.rate);
          tidy(lane, { ...one, dissolve: on ? (one.dissolve ?? length) : ticks(0) });
        }
      }
    },
  }),
  'shots.lockNumbers': edit({
    title: 'Lock or unlock the shot numbers',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Alt+L' }],
    run({ on }, { world, song }) {
      const track = trackById(song, activeCuts(world).id);
      if (!(on ?? !track.numbers)) unlockNumbers(track);
      else if (!track.numbers) lockNumbers(track);
    },
  }),
};
