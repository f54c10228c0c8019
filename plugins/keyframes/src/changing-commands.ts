import { type CustomBuilder, type EditContext, frames, type ObjectView, Refusal, z } from '@sequoia/sdk';
import { propertyArg, propertyIn, timeArg, timeIn, valueIn } from './arguments';
import { lastKeyBy } from './curve';
import { KeyWriter } from './key-writer';
import {
  afterModel,
  type Curve,
  componentsOf,
  handleModel,
  interpolationModel,
  type Key,
  MOST_KEYS,
  setHandles,
  valueModel,
} from './model';
import { curveIn, findSection, type KeyframeTrack, originOf } from './sections';

const curveArgs = z.strictObject({ section: z.string(), property: propertyArg });

const changeModel = z.strictObject({
  key: timeArg,
  at: timeArg.optional(),
  value: valueModel.optional(),
  interpolation: interpolationModel.optional(),
  in: handleModel.nullable().optional(),
  out: handleModel.nullable().optional(),
});

/** A null handle is made automatic. */
export type KeyChange = z.input<typeof changeModel>;

interface OpenCurve {
  object: ObjectView;
  curve: Curve;
  /** The section's own time for one in the song. */
  ownTime(time: string | number): number;
  /** The key at a time in the song, or within half a frame of it. */
  keyAt(time: string | number): Key;
  save(changes: Partial<Curve>): void;
}

function openCurve(type: KeyframeTrack, context: EditContext, args: z.output<typeof curveArgs>): OpenCurve {
  const { world } = context;
  const found = findSection(type, world.song, args.section);
  const object = found && world.object(found.object);
  if (!found || !object) throw new Refusal(`There is no keyframe section "${args.section}" in this song`);
  const curve = curveIn(found.section, args.property);
  if (!curve) throw new Refusal(`That section has no keys for "${args.property}"`);
  const ownTime = (time: string | number): number => timeIn(world, time) - originOf(found.section);
  return {
    object,
    curve,
    ownTime,
    keyAt(time) {
      const at = ownTime(time);
      const i = lastKeyBy(curve.keys, at);
      const away = (key: Key): number => Math.abs(key.at - at);
      const [key] = curve.keys.slice(Math.max(0, i), i + 2).sort((a, b) => away(a) - away(b));
      if (!key || away(key) > frames(0.5, world.song.rate))
        throw new Refusal(`${args.property} has no key at ${time}`);
      return key;
    },
    save: (changes) => new KeyWriter(type, context, object).put(found.section, { ...curve, ...changes }),
  };
}

function changed(open: OpenCurve, key: Key, change: z.output<typeof changeModel>): Key {
  const next = { ...key, interpolation: change.interpolation ?? key.interpolation };
  if (change.at !== undefined) next.at = open.ownTime(change.at);
  if (change.value !== undefined)
    next.value = valueIn(propertyIn(open.object, open.curve.property), change.value, componentsOf(key.value));
  setHandles(next, change);
  return next;
}

export function registerChangingCommands(builder: CustomBuilder, type: KeyframeTrack): void {
  builder.registerCommand('keyframes.change', {
    kind: 'edit',
    title: 'Change keys',
    args: curveArgs.extend({
      keys: z.array(changeModel).max(MOST_KEYS).default([]),
      after: afterModel.optional(),
    }),
    run(args, context) {
      const open = openCurve(type, context, args);
      const changes = new Map(args.keys.map((change) => [open.keyAt(change.key), change]));
      const others = open.curve.keys.filter((key) => !changes.has(key));
      const keys = [...others, ...[...changes].map(([key, change]) => changed(open, key, change))];
      open.save({ keys, after: args.after ?? open.curve.after });
    },
  });

  builder.registerCommand('keyframes.remove', {
    kind: 'edit',
    title: 'Delete keys',
    args: curveArgs.extend({ keys: z.array(timeArg).max(MOST_KEYS).optional() }),
    run(args, context) {
      const { curve, keyAt, save } = openCurve(type, context, args);
      const doomed = new Set(args.keys?.map(keyAt) ?? curve.keys);
      save({ keys: curve.keys.filter((key) => !doomed.has(key)) });
    },
  });
}
