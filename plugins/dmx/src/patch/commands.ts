import { type CustomBuilder, type EditContext, Refusal, type Show, type ShowObject, z } from '@sequoia/sdk';
import {
  type DmxHandles,
  type Fixture,
  fixtureFields,
  fixtureModel,
  MOST_FIXTURES,
  MOST_UNIVERSES,
  type Output,
} from '../model';
import { fitFrom, lastChannel } from './addresses';
import { type Layout, readLayout, USUAL_LAYOUT } from './layout';

/** Metres. The stage draws a light that is lower than this as standing. */
const STANDS_BELOW = 1.5;

const outputArg = z.string().optional().meta({ title: 'DMX output', description: 'Its name or its id' });
const layoutArg = z.string().max(2000).optional().meta({ title: 'Channel order' });
const rowArg = z.int().min(1).meta({ title: 'Row' });

function named(objects: readonly ShowObject[], wanted: string): ShowObject | undefined {
  return objects.find(({ id }) => id === wanted) ?? objects.find(({ name }) => name === wanted);
}

/** Puts a fixture at the first channel after another's. */
function placeAfter(before: Fixture | undefined, layout: Layout): Pick<Fixture, 'universe' | 'address'> {
  const place = fitFrom(before?.universe ?? 1, before ? lastChannel(before) + 1 : 1, layout.length);
  if (place.universe > MOST_UNIVERSES) throw new Refusal(`There is no room after universe ${MOST_UNIVERSES}`);
  return place;
}

function fixtureIn(patch: readonly Fixture[], row: number): Fixture {
  const fixture = patch[row - 1];
  if (!fixture) throw new Refusal(`The patch has no row ${row}`);
  return fixture;
}

export function registerPatchCommands(builder: CustomBuilder, { output, lights }: DmxHandles): void {
  const lightsOf = (show: Show): ShowObject[] => show.objects.filter(({ type }) => type === lights.light.id);

  /** A draft of the patch of an output, by default of the first. */
  function patchOf({ world, show }: EditContext, wanted: string | undefined): Fixture[] {
    const outputs = show.objects.filter(({ id }) => world.object(id)?.as(output));
    if (outputs.length === 0) throw new Refusal('The show has no DMX output; add one first');
    const chosen = wanted === undefined ? outputs[0] : named(outputs, wanted);
    if (!chosen) throw new Refusal(`There is no DMX output "${wanted}"`);
    return (chosen.data as Output).patch;
  }

  function append(patch: Fixture[], light: string, typed: string | undefined, { world }: EditContext): void {
    if (patch.length >= MOST_FIXTURES) throw new Refusal(`An output has at most ${MOST_FIXTURES} fixtures`);
    const layout = typed === undefined ? USUAL_LAYOUT : readLayout(typed);
    const highest = patch
      .toSorted((a, b) => a.universe - b.universe || lastChannel(a) - lastChannel(b))
      .at(-1);
    const height = world.object(light)?.as(lights.light)?.data.position[1] ?? STANDS_BELOW;
    const mounting = height < STANDS_BELOW ? 'standing' : 'hanging';
    patch.push(fixtureModel.parse({ light, layout, mounting, ...placeAfter(highest, layout) }));
  }

  builder.registerCommand('dmx.patchAll', {
    kind: 'edit',
    title: 'Patch all lights to DMX',
    args: z.strictObject({ layout: layoutArg, output: outputArg }),
    run(args, context) {
      const { world } = context;
      const patch = patchOf(context, args.output);
      const all = lightsOf(world.show);
      if (all.length === 0) throw new Refusal('The show has no light; add one first');
      const left = all.filter(({ id }) => !patch.some(({ light }) => light === id));
      if (left.length === 0) throw new Refusal('Every light is patched already');
      for (const { id } of left) append(patch, id, args.layout, context);
    },
  });

  builder.registerCommand('dmx.patch', {
    kind: 'edit',
    title: 'Patch a light to DMX',
    args: z.strictObject({
      light: z.string().meta({ title: 'Light', description: 'Its name or its id' }),
      layout: layoutArg,
      output: outputArg,
    }),
    ask({ show }) {
      const choices = lightsOf(show).map(({ id, name }) => ({ value: id, label: name, named: true }));
      if (choices.length === 0) throw new Refusal('The show has no light; add one first');
      return { light: { value: choices[0]?.value, choices } };
    },
    run(args, context) {
      const light = named(lightsOf(context.world.show), args.light);
      if (!light) throw new Refusal(`There is no light "${args.light}"`);
      append(patchOf(context, args.output), light.id, args.layout, context);
    },
  });

  builder.registerCommand('dmx.repatch', {
    kind: 'edit',
    title: 'Change a row of the DMX patch',
    args: z.strictObject({
      row: rowArg,
      layout: layoutArg,
      ...z.object(fixtureFields).partial().shape,
      output: outputArg,
    }),
    ask: () => ({ row: { value: 1 }, universe: { value: 1 }, address: { value: 1 } }),
    run({ output: wanted, row, layout, ...changes }, context) {
      const fixture = fixtureIn(patchOf(context, wanted), row);
      Object.assign(fixture, changes, layout !== undefined && { layout: readLayout(layout) });
    },
  });

  builder.registerCommand('dmx.unpatch', {
    kind: 'edit',
    title: 'Remove a row of the DMX patch',
    args: z.strictObject({ row: rowArg, output: outputArg }),
    ask: () => ({ row: { value: 1 } }),
    run(args, context) {
      const patch = patchOf(context, args.output);
      patch.splice(patch.indexOf(fixtureIn(patch, args.row)), 1);
    },
  });

  builder.registerCommand('dmx.readdress', {
    kind: 'edit',
    title: 'Address the DMX patch in order',
    args: z.strictObject({ output: outputArg }),
    run(args, context) {
      const patch = patchOf(context, args.output);
      for (const [i, fixture] of patch.entries())
        if (i > 0) Object.assign(fixture, placeAfter(patch[i - 1], fixture.layout));
    },
  });
}
