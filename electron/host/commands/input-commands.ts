import { type InputType, Refusal, z } from '@sequoia/sdk';
import { pluginCalls, pluginOf } from '@sequoia/sdk/internal';
import { parsed } from '../storage/check-show';
import { type CommandTable, choiceArg, command } from './host-command';
import { boundObject } from './lookup';

/** The ways in which a schema may say that an input is only a press. */
const NOTHING = [undefined, null, {}];

function checked({ id, value: schema }: InputType, given: unknown): unknown {
  return pluginCalls.run(pluginOf(id), false, () => {
    const value = given === undefined ? NOTHING.find((one) => schema.safeParse(one).success) : given;
    return parsed(schema, value, 'value');
  });
}

export const inputCommands: CommandTable = {
  'input.send': command({
    title: 'Send an input to an object',
    args: z.strictObject({
      object: choiceArg,
      input: z.string().describe("An input's id, or its name without the plugin's"),
      value: z.unknown().optional(),
    }),
    run(args, { session, at }) {
      const world = session.worldAt(at);
      const object = world.object(String(args.object)) ?? boundObject(world, args.object);
      const inputs = [...world.registry.inputs.values()].filter(({ binding }) => binding.id === object.type);
      const type = inputs.find(({ id }) => id === args.input || id === `${pluginOf(id)}.${args.input}`);
      if (!type) {
        const known = inputs.map(({ id }) => id).join(', ');
        throw new Refusal(`${object.name} has no input "${args.input}"; it has ${known || 'none'}`);
      }
      session.send([{ type, object: object.id, value: checked(type, args.value) }], at);
    },
  }),
};
