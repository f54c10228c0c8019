import { type BindingType, Refusal, type ShowObject, z } from '@sequoia/sdk';
import { type Composer, nestPlan, outlineOf, type Suggestion, unusable } from '@sequoia/sdk/internal';
import { changedData } from '../editing/changed-data';
import { keepName } from '../editing/deleted-names';
import { removeBinding, reorder } from '../editing/grouping';
import { withChosenFiles } from '../session/chosen-files';
import { type CommandTable, choiceArg, choicesOf, dataArg, edit, nameArg, placesArg } from './host-command';
import { bindingChoices, bindingIn, choose, shift } from './lookup';
import { addObject, bind } from './new-bindings';

const object = choiceArg.meta({ title: 'Object' });
const binding = choiceArg.meta({ title: 'Object' });

function bindingType({ registry }: Composer, id: string): BindingType {
  const type = registry.bindings.get(id);
  if (!type) throw new Refusal(`No plugin has the binding type "${id}"`);
  return type;
}

const objectChoices = ({ show }: Composer): Suggestion => choicesOf(show.objects);

/** Its tracks would go with it, and with them the part of an object that seems to have nothing to do with it. */
function refuseIfStoodInFor({ show, registry }: Composer, { id, name }: ShowObject): void {
  const plan = nestPlan(show, registry);
  for (const song of show.songs) {
    for (const { child, cast } of plan.linksOf(song)) {
      const standIn = show.objects.find((one) => one.id === cast[id] && one.id !== id);
      if (standIn && child.bindings.some(({ object }) => object === id))
        throw new Refusal(
          `${standIn.name} plays the part of ${name} in ${child.name}; open that sequence and give the part to another object first`,
        );
    }
  }
}

export const objectCommands: CommandTable = {
  'object.add': edit({
    title: 'Add an object',
    args: z.strictObject({
      type: z.string().meta({ title: 'Kind' }),
      name: nameArg.optional(),
      data: dataArg,
    }),
    keys: [{ key: 'Alt+O' }],
    ask({ registry }) {
      const choices = [...registry.bindings.values()].map(({ id, title, objectless }) => ({
        value: id,
        label: title,
        detail: objectless ? 'A track that is bound to nothing' : undefined,
      }));
      return { type: { value: choices[0]?.value, choices } };
    },
    run: (args, context) => addObject(context, bindingType(context.world, args.type), args),
  }),
  'object.update': edit({
    title: 'Change an object',
    args: z.strictObject({
      object: z.union([object, z.array(choiceArg).min(1)]).meta({ title: 'Object' }),
      name: nameArg.optional(),
      data: dataArg,
    }),
    keys: [{ key: 'Ctrl+Alt+O', title: 'Rename an object' }],
    ask(world, given) {
      if (given.data) return {};
      const [wanted = 1] = [given.object ?? []].flat();
      const { name } = choose(world.show.objects, wanted, 'object');
      return { ...(given.object === undefined && { object: objectChoices(world) }), name: { value: name } };
    },
    run(args, context) {
      const { world, show } = context;
      const data = args.data && withChosenFiles(args.data, context);
      for (const wanted of [args.object].flat()) {
        const before = choose(world.show.objects, wanted, 'object');
        const target = choose(show.objects, before.id, 'object');
        target.name = args.name ?? target.name;
        if (!data) continue;
        const type = world.registry.bindings.get(before.type);
        const why = unusable(before, type);
        if (!type || why) throw new Refusal(why);
        target.data = changedData(type, before, data);
      }
    },
  }),
  'object.move': edit({
    title: 'Reorder an object',
    args: z.strictObject({ object, by: placesArg }),
    keys: [{ key: 'Ctrl+Alt+Shift+O' }],
    ask: (world) => ({ object: objectChoices(world), by: { value: -1 } }),
    run: (args, { show }) => shift(show.objects, choose(show.objects, args.object, 'object'), args.by),
  }),
  'object.remove': edit({
    title: 'Remove an object from the show',
    args: z.strictObject({ object }),
    keys: [{ key: 'Alt+Shift+O' }],
    ask: (world) => ({ object: objectChoices(world) }),
    run(args, context) {
      const { show } = context;
      const target = choose(show.objects, args.object, 'object');
      refuseIfStoodInFor(context.world, target);
      keepName(context, target);
      for (const song of show.songs) {
        const bound = song.bindings.find((one) => one.object === target.id);
        if (bound) removeBinding(song, bound);
      }
      show.objects.splice(show.objects.indexOf(target), 1);
    },
  }),

  'binding.add': edit({
    title: 'Bring an object into this song',
    args: z.strictObject({ object }),
    keys: [{ key: 'Alt+J' }],
    ask({ show, song }) {
      const free = show.objects.filter(({ id }) => !song.bindings.some((one) => one.object === id));
      if (free.length === 0)
        throw new Refusal('Every object is already in this song; add another with Alt+O');
      return { object: choicesOf(free) };
    },
    run(args, { world, song }) {
      const target = choose(world.show.objects, args.object, 'object');
      if (song.bindings.some((one) => one.object === target.id))
        throw new Refusal(`${target.name} is already in this song`);
      song.bindings.push(bind(world, target));
    },
  }),
  'binding.move': edit({
    title: 'Reorder an object in this song',
    args: z.strictObject({ binding, by: placesArg }),
    keys: [{ key: 'Ctrl+Alt+Shift+J' }],
    ask: (world) => ({ binding: bindingChoices(world), by: { value: -1 } }),
    run(args, context) {
      const target = bindingIn(context, args.binding);
      const outline = outlineOf(context.song);
      const branch = outline.find(({ bindings }) => bindings.includes(target));
      // A member of a group stays in it, and any other passes a whole group at a step.
      if (branch?.group) shift(branch.bindings, target, args.by);
      else shift(outline, branch, args.by);
      reorder(
        context.song,
        outline.flatMap(({ bindings }) => bindings),
      );
    },
  }),
  'binding.remove': edit({
    title: 'Take an object out of this song',
    args: z.strictObject({ binding }),
    keys: [{ key: 'Alt+Shift+J' }],
    ask: (world) => ({ binding: bindingChoices(world) }),
    run: (args, context) => removeBinding(context.song, bindingIn(context, args.binding)),
  }),
};
