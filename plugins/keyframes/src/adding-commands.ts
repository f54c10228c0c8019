import {
  type CustomBuilder,
  type EditContext,
  type ObjectView,
  Refusal,
  type Section,
  ticks,
  z,
} from '@sequoia/sdk';
import { objectArg, objectIn, propertyArg, propertyIn, timeArg, timeIn, valueIn } from './arguments';
import { componentsAt, lastKeyBy } from './curve';
import { KeyWriter } from './key-writer';
import {
  asValue,
  componentsOf,
  handleModel,
  interpolationModel,
  isOfKind,
  type Key,
  type Keyframes,
  MOST_KEYS,
  setHandles,
  valueModel,
} from './model';
import {
  asComponents,
  ownDegrees,
  propertiesOf,
  propertyFor,
  readAt,
  withinBounds,
  writeAt,
} from './properties';
import { shortWay } from './rotation';
import { findSection, type KeyframeTrack, originOf } from './sections';

const newKey = z.strictObject({
  at: timeArg.optional(),
  value: valueModel.optional().describe('By default, what it is at that time'),
  interpolation: interpolationModel.optional(),
});
const shapedKey = newKey.extend({
  in: handleModel.nullable().optional(),
  out: handleModel.nullable().optional(),
});

export type NewKey = z.output<typeof shapedKey>;

interface Addition {
  property: string;
  keys: readonly NewKey[];
  section?: string;
}

/** Other keys from the first of the new ones to the last are removed. */
function addKeys(
  type: KeyframeTrack,
  context: EditContext,
  object: ObjectView,
  additions: readonly Addition[],
): void {
  const { world } = context;
  const writer = new KeyWriter(type, context, object);
  for (const addition of additions) {
    const property = propertyIn(object, addition.property);
    const chosen = findSection(type, world.song, addition.section);
    if (addition.section !== undefined && chosen?.object !== object.id)
      throw new Refusal(`${object.name} has no keyframe section "${addition.section}"`);
    const added = new Map<Section<Keyframes>, Key[]>();
    for (const given of addition.keys) {
      const time = timeIn(world, given.at);
      const section = chosen?.section ?? writer.sectionFor(property, time);
      const curve = writer.curveOf(section, property.id);
      if (curve && !propertyFor(object, curve))
        throw new Refusal(`The keys of ${property.id} no longer fit it; delete them first`);
      const at = time - originOf(section);
      const now = curve
        ? componentsAt(curve, at)
        : asComponents(
            property,
            readAt(object.stateAt(ticks(time)), property.path),
            ownDegrees(object, property),
          );
      const earlier = curve?.keys[Math.max(0, lastKeyBy(curve.keys, at))];
      const key: Key = {
        ...(earlier?.at === at && earlier),
        at,
        value: valueIn(property, given.value ?? asValue(property.kind, withinBounds(property, now)), now),
        interpolation: given.interpolation ?? earlier?.interpolation ?? 'bezier',
      };
      setHandles(key, given);
      const others = added.get(section) ?? [];
      others.push(key);
      added.set(section, others);
    }
    for (const [section, keys] of added) {
      const curve = writer.curveOf(section, property.id);
      const times = keys.map(({ at }) => at);
      const [first, last] = [Math.min(...times), Math.max(...times)];
      const kept = curve?.keys.filter(({ at }) => at < first || at > last) ?? [];
      const { id, kind } = property;
      writer.put(section, { property: id, kind, after: curve?.after ?? 'hold', keys: [...kept, ...keys] });
    }
  }
}

export function registerAddingCommands(builder: CustomBuilder, type: KeyframeTrack): void {
  builder.registerCommand('keyframes.add', {
    kind: 'edit',
    title: 'Add a key',
    args: newKey.extend({ object: objectArg, property: propertyArg, section: z.string().optional() }),
    ask(world, given) {
      if (given.object !== undefined && given.property !== undefined) return {};
      const objects = world.song.bindings
        .flatMap(({ object }) => (object && world.object(object)) || [])
        .filter((object) => propertiesOf(object).size > 0);
      const object = given.object === undefined ? objects[0] : objectIn(world, given.object);
      const properties = object ? [...propertiesOf(object).values()] : [];
      if (!object) throw new Refusal('Nothing in this song has a value that can have keys');
      const choices = objects.map(({ id, name }) => ({ value: id, label: name, named: true }));
      return {
        ...(given.object === undefined && { object: { value: object.id, choices } }),
        property: {
          value: properties[0]?.id,
          choices: properties.map(({ id, title }) => ({ value: id, label: title })),
        },
      };
    },
    run: ({ object, property, section, ...key }, context) =>
      addKeys(type, context, objectIn(context.world, object), [{ property, section, keys: [key] }]),
  });

  builder.registerCommand('keyframes.write', {
    kind: 'edit',
    title: 'Write keys',
    args: z.strictObject({
      object: objectArg,
      keys: z.record(z.string(), z.array(shapedKey).max(MOST_KEYS)),
    }),
    run(args, context) {
      const additions = Object.entries(args.keys).map(([property, keys]) => ({ property, keys }));
      addKeys(type, context, objectIn(context.world, args.object), additions);
    },
  });

  builder.registerCommand('keyframes.setOwn', {
    kind: 'edit',
    title: 'Move an object',
    args: z.strictObject({ object: objectArg, values: z.record(z.string(), valueModel) }),
    run(args, { world, show }) {
      const object = objectIn(world, args.object);
      const draft = show.objects.find(({ id }) => id === object.id);
      for (const [id, given] of Object.entries(args.values)) {
        const property = propertyIn(object, id);
        const own = valueModel.safeParse(readAt(object.data, property.path)).data;
        if (!draft || own === undefined || !isOfKind(own, property.kind, property.components.length))
          throw new Refusal(`${object.name} has no setting for ${id}; give it a key instead`);
        const value = valueIn(property, given, componentsOf(own));
        // A model's angles stop at one turn.
        const wound = (angle: number): number => (Math.abs(angle) > 360 ? shortWay(angle) : angle);
        writeAt(
          draft.data as object,
          property.path,
          property.kind === 'rotation' ? componentsOf(value).map(wound) : value,
        );
      }
    },
  });
}
