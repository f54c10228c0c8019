import { type Id, type InputType, Refusal } from '@sequoia/sdk';
import { type Composer, type LiveState, pluginCalls, refuseUnlessJson } from '@sequoia/sdk/internal';

export interface Input {
  type: InputType;
  object: Id;
  value: unknown;
}

/** The live state after some inputs. Each of them sees the world as those before it have left it. */
export function applyInputs(
  inputs: readonly Input[],
  before: LiveState['objects'],
  worldWith: (live: LiveState['objects']) => Composer,
): LiveState['objects'] {
  let objects = before;
  for (const { type, object: id, value } of inputs) {
    const world = worldWith(objects);
    const object = world.object(id)?.as(type.binding);
    if (!object) throw new Refusal(`${type.id} can't be sent to ${id}`);
    if (!type.apply) continue;
    const live = pluginCalls.limited(() => type.apply?.(value, object, world));
    refuseUnlessJson(live, [type.id, 'live']);
    objects = { ...objects, [id]: live };
  }
  return objects;
}
