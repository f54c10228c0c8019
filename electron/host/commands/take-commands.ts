import {
  type Binding,
  Refusal,
  sectionIndex,
  snapToFrame,
  type Take,
  type TimeRange,
  ticks,
  z,
} from '@sequoia/sdk';
import { type Composer, markedRange, parseTime } from '@sequoia/sdk/internal';
import { duplicateTake, useRange } from '../editing/takes';
import {
  type CommandTable,
  choiceArg,
  choicesOf,
  edit,
  type HostCommand,
  type HostEdit,
  nameArg,
  timeArg,
} from './host-command';
import { bindingOf, boundObject, choose, partAt } from './lookup';

const binding = choiceArg.optional().describe('By default the camera rig');
const which = { take: choiceArg.optional().describe('By default the active take'), binding };
type Which = { take?: string | number; binding?: string | number };

/** A take as it stands. */
function takeOf(world: Composer, args: Which): Take {
  const object = boundObject(world, args.binding);
  const take = args.take === undefined ? object.take : choose(object.binding?.takes ?? [], args.take, 'take');
  if (!take) throw new Refusal('There is no take yet; press R to record one');
  return take;
}

/** The same in the draft, with its binding. */
function drafted({ world, song }: HostEdit, args: Which): { owner: Binding; take: Take } {
  const owner = bindingOf(song, boundObject(world, args.binding));
  return { owner, take: choose(owner.takes, takeOf(world, args).id, 'take') };
}

function step(title: string, key: string, by: number): HostCommand {
  return edit({
    title,
    args: z.strictObject({ binding }),
    keys: [{ key }],
    run(args, context) {
      const { owner, take } = drafted(context, args);
      owner.activeTake = owner.takes.at((owner.takes.indexOf(take) + by) % owner.takes.length)?.id ?? null;
    },
  });
}

function rangeToUse(
  args: { from?: string; to?: string },
  source: Take,
  { world, session }: HostEdit,
): TimeRange {
  const { song } = world;
  const [track] = source.tracks;
  const given = (args.from ?? args.to) !== undefined && {
    start: parseTime(args.from ?? '0s', song),
    end: args.to === undefined ? song.length : parseTime(args.to, song),
  };
  const range =
    given ||
    (markedRange(session.live, song) ?? partAt(world) ?? (track && sectionIndex(track).at(world.time)));
  if (!range) throw new Refusal('Mark in and out around what you want from that take');
  const start = snapToFrame(range.start, song.rate);
  const end =
    range.end >= song.length ? song.length : ticks(Math.min(song.length, snapToFrame(range.end, song.rate)));
  if (end <= start) throw new Refusal('That would leave nothing between in and out');
  return { start, end };
}

export const takeCommands: CommandTable = {
  'take.activate': edit({
    title: 'Choose take',
    args: z.strictObject({ take: choiceArg, binding }),
    keys: [{ key: 'Alt+Shift+A' }],
    ask(world, given) {
      const object = boundObject(world, given.binding);
      return { take: choicesOf(object.binding?.takes ?? [], object.take) };
    },
    run(args, context) {
      const { owner, take } = drafted(context, args);
      owner.activeTake = take.id;
    },
  }),
  'take.next': step('Next take', 'T', 1),
  'take.previous': step('Previous take', 'Shift+T', -1),
  'take.rename': edit({
    title: 'Rename take',
    args: z.strictObject({ ...which, name: nameArg }),
    keys: [{ key: 'F2' }],
    ask: (world, given) => ({ name: { value: takeOf(world, given).name } }),
    run(args, context) {
      drafted(context, args).take.name = args.name;
    },
  }),
  'take.star': edit({
    title: 'Star take',
    args: z.strictObject(which),
    keys: [{ key: 'Alt+S' }],
    run(args, context) {
      const { take } = drafted(context, args);
      if (take.starred) delete take.starred;
      else take.starred = true;
    },
  }),
  'take.duplicate': edit({
    title: 'Duplicate take',
    args: z.strictObject(which),
    keys: [{ key: 'Shift+D' }],
    run(args, context) {
      const source = takeOf(context.world, args);
      duplicateTake(drafted(context, args).owner, source, `${source.name.replace(/ copy( \d+)?$/, '')} copy`);
    },
  }),
  'take.remove': edit({
    title: 'Delete take',
    args: z.strictObject(which),
    keys: [{ key: 'Alt+Delete' }, { key: 'Alt+Backspace' }],
    run(args, context) {
      const { owner, take } = drafted(context, args);
      const place = owner.takes.indexOf(take);
      owner.takes.splice(place, 1);
      if (owner.activeTake === take.id) owner.activeTake = owner.takes[Math.max(0, place - 1)]?.id ?? null;
    },
  }),
  'take.useRange': edit({
    title: 'Use a range from another take',
    args: z.strictObject({
      take: choiceArg,
      binding,
      from: timeArg.optional().describe('By default in to out, or else the part or the shot at the playhead'),
      to: timeArg.optional(),
    }),
    keys: [{ key: 'E' }],
    ask(world, given) {
      const object = boundObject(world, given.binding);
      const others = object.binding?.takes.filter((take) => take !== object.take) ?? [];
      if (others.length === 0) throw new Refusal('There is no other take to choose from; record another');
      return { take: choicesOf(others.reverse()) };
    },
    run(args, context) {
      const { world } = context;
      const source = takeOf(world, args);
      const active = takeOf(world, { binding: args.binding });
      if (source === active) throw new Refusal(`${source.name} is the active take; choose another`);
      const { owner, take } = drafted(context, { binding: args.binding });
      // A recorded pass is never overwritten: the first range starts a final take from the active one.
      const final = active.comp ? take : Object.assign(duplicateTake(owner, active, 'Final'), { comp: true });
      useRange(final, source, rangeToUse(args, source, context));
    },
  }),
};
