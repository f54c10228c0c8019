import { type Binding, newId, Refusal, z } from '@sequoia/sdk';
import { type Composer, outlineOf, type Suggestion } from '@sequoia/sdk/internal';
import { placeBindings, reorder } from '../editing/grouping';
import { freeName } from '../editing/takes';
import {
  type CommandTable,
  choiceArg,
  choicesOf,
  colorArg,
  edit,
  type HostEdit,
  nameArg,
  placesArg,
} from './host-command';
import { bindingChoices, bindingIn, choose, shift } from './lookup';

const group = choiceArg.meta({ title: 'Track group' });
const binding = z.union([choiceArg, z.array(choiceArg).min(1)]).meta({ title: 'Object' });
const before = choiceArg.nullable().optional().describe('The object to go above; null for the end');

function groupChoices({ song }: Composer): Suggestion {
  if (song.groups.length === 0) throw new Refusal('This song has no groups');
  return choicesOf(song.groups);
}

const bindingsIn = (context: HostEdit, wanted: z.output<typeof binding>): Binding[] =>
  [wanted].flat().map((one) => bindingIn(context, one));

const nextOne = (context: HostEdit, wanted: z.output<typeof before>): Binding | null | undefined =>
  wanted == null ? wanted : bindingIn(context, wanted);

export const groupCommands: CommandTable = {
  'group.add': edit({
    title: 'Put in a new group',
    args: z.strictObject({ binding, name: nameArg.optional(), color: colorArg }),
    ask: (world, given) => ({
      ...(given.binding === undefined && { binding: bindingChoices(world) }),
      name: { value: freeName(world.song.groups, 'Group') },
    }),
    run(args, context) {
      const { song } = context;
      const { name = freeName(song.groups, 'Group'), color } = args;
      const id = newId();
      song.groups.push({ id, name, ...(color && { color }) });
      placeBindings(song, bindingsIn(context, args.binding), id);
    },
  }),
  'group.assign': edit({
    title: 'Move to a group',
    args: z.strictObject({ binding, group: choiceArg.nullable().meta({ title: 'Track group' }), before }),
    keys: [{ key: 'Ctrl+Alt+J' }],
    ask(world, given) {
      const { value, choices = [] } = groupChoices(world);
      return {
        ...(given.binding === undefined && { binding: bindingChoices(world) }),
        group: { value, choices: [...choices, { value: null, label: 'No group' }] },
      };
    },
    run(args, context) {
      const { song } = context;
      const id = args.group === null ? undefined : choose(song.groups, args.group, 'group').id;
      placeBindings(song, bindingsIn(context, args.binding), id, nextOne(context, args.before));
    },
  }),
  'group.update': edit({
    title: 'Change a group',
    args: z.strictObject({ group, name: nameArg.optional(), color: colorArg }),
    keys: [{ key: 'Ctrl+Alt+G', title: 'Rename a group' }],
    ask: (world, given) => ({
      ...(given.group === undefined && { group: groupChoices(world) }),
      name: { value: choose(world.song.groups, given.group ?? 1, 'group').name },
    }),
    run(args, { song }) {
      const target = choose(song.groups, args.group, 'group');
      target.name = args.name ?? target.name;
      if (args.color === null) delete target.color;
      else if (args.color) target.color = args.color;
    },
  }),
  'group.move': edit({
    title: 'Reorder a group',
    args: z.strictObject({ group, by: placesArg.optional(), before }),
    keys: [{ key: 'Ctrl+Alt+Shift+G' }],
    ask: (world) => ({ group: groupChoices(world), by: { value: -1 } }),
    run(args, context) {
      const { song } = context;
      const target = choose(song.groups, args.group, 'group');
      const outline = outlineOf(song);
      const branch = outline.find((one) => one.group === target);
      if (!branch) throw new Refusal(`${target.name} has no members`);
      if ((args.by === undefined) === (args.before === undefined))
        throw new Refusal('Give either "by" or "before"');
      if (args.by === undefined)
        return placeBindings(song, branch.bindings, target.id, nextOne(context, args.before));
      shift(outline, branch, args.by);
      reorder(
        song,
        outline.flatMap(({ bindings }) => bindings),
      );
    },
  }),
  'group.remove': edit({
    title: 'Ungroup',
    args: z.strictObject({ group }),
    keys: [{ key: 'Alt+Shift+G' }],
    ask: (world) => ({ group: groupChoices(world) }),
    run(args, { song }) {
      const target = choose(song.groups, args.group, 'group');
      reorder(
        song,
        outlineOf(song).flatMap(({ bindings }) => bindings),
      );
      for (const member of song.bindings) if (member.group === target.id) delete member.group;
      song.groups.splice(song.groups.indexOf(target), 1);
    },
  }),
};
