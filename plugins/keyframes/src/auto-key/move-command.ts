import { type ObjectView, Refusal, type World, z } from '@sequoia/sdk';
import type { Drag, ViewCommand, ViewStore } from '@sequoia/sdk/view';
import type { NewKey } from '../adding-commands';
import { objectIn, playheadOf, propertyIn } from '../arguments';
import { componentsAt } from '../curve';
import { asValue, componentsOf, type Value, valueModel } from '../model';
import { asComponents, ownDegrees, type Property, readAt, withinBounds } from '../properties';
import { curveIn, type KeyframeTrack, originOf, sectionKeying } from '../sections';
import { type Sample, thin } from './thin';

export type AutoKey = ViewStore<{ on: boolean }>;

/** How far the keys of a performed move may stray from it: 5 mm, or half a degree. */
const TOLERANCE = 0.005;
const TOLERANCE_DEGREES = 0.5;
/** Well under the half turn at which the short way becomes the other way. */
const LONGEST_TURN = 90;

const moveArgs = z.object({ object: z.string(), values: z.record(z.string(), valueModel) });

/** What a drag has done to each value so far, in time order. */
type Performance = Map<string, Sample[]>;

/** The angles that the next sample of a rotation should be spelt like. */
function degreesNear(
  type: KeyframeTrack,
  world: World,
  object: ObjectView,
  property: Property,
): readonly number[] {
  const section = sectionKeying(type, object, property.id, world.time);
  const curve = curveIn(section, property.id);
  return section && curve
    ? componentsAt(curve, world.time - originOf(section))
    : ownDegrees(object, property);
}

function keysFor({ kind }: Property, samples: readonly Sample[]): NewKey[] {
  const kept =
    kind === 'rotation' ? thin(samples, TOLERANCE_DEGREES, LONGEST_TURN) : thin(samples, TOLERANCE);
  return kept.map(({ at, components }) => ({
    at,
    value: asValue(kind, components),
    ...(kept.length > 1 && { interpolation: 'linear' }),
  }));
}

/**
 * The object's own setting for a value that its state is to have. What a track has put there, such as the place that
 * a performer has walked to, is not the object's own, and no setting would change it.
 */
function asOwn(
  world: World,
  object: ObjectView,
  { kind, path }: Property,
  wanted: readonly number[],
): readonly number[] {
  const numbersIn = (state: object): readonly number[] => componentsOf(readAt(state, path) as Value);
  const rest = numbersIn(object.bindingType.restState(object.data));
  const now = numbersIn(object.stateAt(world.time));
  const same = (a = 0, b = 0): boolean => Math.abs(a - b) < 1e-6;
  const driven = rest.map((own, c) => !same(own, now[c]));
  if (driven.some((byTrack, c) => byTrack && (kind === 'rotation' || !same(wanted[c], now[c]))))
    throw new Refusal(`A track has moved ${object.name} here; go to before that, or turn on auto-key`);
  return wanted.map((value, c) => (driven[c] ? (rest[c] ?? value) : value));
}

/** What a gizmo runs or proposes, with the object's id and the `values` that its state is to have. */
export function moveCommand(type: KeyframeTrack, autoKey: AutoKey): ViewCommand {
  const performances = new WeakMap<Drag, Performance>();
  return {
    title: 'Move an object, with keys if auto-key is on',
    needs: ['object', 'values'],
    run(given, { world, drag, run }) {
      const args = moveArgs.safeParse(given).data;
      if (!args) throw new Refusal('This needs an object and its values, as the gizmo gives them');
      const object = objectIn(world, args.object);
      const performance: Performance = (drag && performances.get(drag)) ?? new Map();
      if (drag) performances.set(drag, performance);
      const at = playheadOf(world);
      // Where keys set a value, a change to the object's own setting would not show.
      const keying =
        autoKey.state.on || Object.keys(args.values).some((id) => sectionKeying(type, object, id, at));
      const own: Record<string, unknown> = {};
      const keys: Record<string, NewKey[]> = {};
      for (const [id, value] of Object.entries(args.values)) {
        const property = propertyIn(object, id);
        const samples = performance.get(id) ?? [];
        const near = samples.at(-1)?.components ?? degreesNear(type, world, object, property);
        const components = withinBounds(property, asComponents(property, value, near));
        // After a loop's wrap or a step back, the move goes on from there.
        const performed = [...samples.filter((sample) => sample.at < at), { at, components }];
        performance.set(id, performed);
        if (keying) keys[id] = keysFor(property, performed);
        else own[id] = asValue(property.kind, asOwn(world, object, property, components));
      }
      return keying
        ? run('keyframes.write', { object: object.id, keys })
        : run('keyframes.setOwn', { object: object.id, values: own });
    },
  };
}
