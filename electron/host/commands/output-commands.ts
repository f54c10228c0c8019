import { Refusal, type ShowObject, z } from '@sequoia/sdk';
import type { Suggestion } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { latencyMs } from '../storage/show-schema';
import { type CommandTable, choiceArg, choicesOf, command, edit } from './host-command';
import { choose } from './lookup';

const device = choiceArg.meta({ title: 'Device' });

function devicesOf({ devices, session }: Desk): ShowObject[] {
  const ids = devices.state.devices.map(({ id }) => id);
  return session.show.objects.filter(({ id }) => ids.includes(id));
}

function deviceChoices(desk: Desk): Suggestion {
  const devices = devicesOf(desk);
  if (devices.length === 0) throw new Refusal('The show has no device; add one under Outputs');
  return choicesOf(devices);
}

export const outputCommands: CommandTable = {
  'outputs.arm': command({
    title: 'Arm outputs',
    keys: [{ key: 'Ctrl+Shift+A' }],
    run: (_, { desk }) => desk.devices.arm(),
  }),
  'outputs.disarm': command({
    title: 'Disarm outputs',
    keys: [{ key: 'Ctrl+.' }],
    run: (_, { desk }) => desk.devices.disarm(),
  }),
  'outputs.followScrub': command({
    title: 'Devices follow scrubbing',
    args: z.strictObject({ on: z.boolean().optional() }),
    run: ({ on }, { desk }) => desk.devices.setFollowScrub(on),
  }),
  'outputs.latency': edit({
    title: "Set a device's latency offset",
    args: z.strictObject({
      device,
      ms: latencyMs.meta({ title: 'Send early by', unit: 'ms' }),
    }),
    ask: (_world, _given, { desk }) => ({ device: deviceChoices(desk), ms: { value: 0 } }),
    run(args, { desk, show }) {
      const target = choose(show.objects, choose(devicesOf(desk), args.device, 'device').id, 'object');
      if (args.ms > 0) target.latency = args.ms;
      else delete target.latency;
    },
  }),
  'outputs.password': command({
    title: "Set a device's password",
    args: z.strictObject({ device, password: z.string().max(1000).describe('An empty one is forgotten') }),
    run: (args, { desk }) =>
      desk.devices.setPassword(choose(devicesOf(desk), args.device, 'device'), args.password),
  }),
  'outputs.retry': command({
    title: 'Try failed devices again',
    args: z.strictObject({
      plugin: z.string().optional().describe('By default each plugin that has failed'),
    }),
    run: ({ plugin }, { desk }) => desk.devices.retry(plugin),
  }),
};
