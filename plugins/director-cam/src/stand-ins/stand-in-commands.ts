import { type Choice, type CustomBuilder, Refusal, z } from '@sequoia/sdk';
import type { RigTypes, RigView } from '../handles';
import type { RigInputs } from '../inputs';
import { currentBank, slotKey } from '../model';
import { bankArg, bankNumber, requireRig, shotIn, slotArg } from '../rig-lookup';
import { chainFrom } from './stand-ins';

function slotChoices({ data, live }: RigView): Choice[] {
  return (data.banks[currentBank(data, live)]?.shots ?? []).flatMap((shot, i) =>
    shot ? { value: String(i + 1), label: `${slotKey(i + 1)} ${shot.name}`, named: true } : [],
  );
}

/** For a camera that dies. They are live commands, so they change no take and work in show mode. */
export function registerStandInCommands(builder: CustomBuilder, types: RigTypes, inputs: RigInputs): void {
  builder.registerCommand('camera.substitute', {
    kind: 'live',
    title: 'Have another camera stand in for one',
    args: z.strictObject({
      slot: slotArg.meta({ title: 'Camera that is out' }),
      with: slotArg.meta({ title: 'Stand-in' }),
      bank: bankArg,
      withBank: bankArg.describe("The stand-in's bank, if it is another"),
    }),
    keys: [{ key: 'Alt+Shift+X' }],
    ask(world, given) {
      const choices = slotChoices(requireRig(types, world));
      const out = String(given.slot ?? choices[0]?.value);
      const others = choices.filter(({ value }) => value !== out);
      return { slot: { value: out, choices }, with: { value: others[0]?.value, choices: others } };
    },
    run(args, { world, input }) {
      const rig = requireRig(types, world);
      const bank = bankNumber(rig, args.bank);
      const out = shotIn(rig, args.slot, bank).shot;
      const by = shotIn(rig, args.with, args.withBank ?? bank).shot;
      if (by === out) throw new Refusal(`${out.name} can't stand in for itself`);
      if (chainFrom(rig, by.id).includes(out.id))
        throw new Refusal(
          `${by.name} is out too, and ${out.name} stands in for it; choose a camera that works`,
        );
      const others = rig.live.standIns.filter((one) => one.out !== out.id);
      input(inputs.set, rig.id, { standIns: [...others, { out: out.id, by: by.id }] });
    },
  });

  builder.registerCommand('camera.restore', {
    kind: 'live',
    title: 'Bring back the cameras that have a stand-in',
    args: z.strictObject({
      slot: slotArg.optional().describe('By default every camera that is out'),
      bank: bankArg,
    }),
    keys: [{ key: 'Alt+Shift+Z' }],
    run({ slot, bank }, { world, input }) {
      const rig = requireRig(types, world);
      const back = slot === undefined ? undefined : shotIn(rig, slot, bankNumber(rig, bank)).shot;
      const standIns = rig.live.standIns.filter(({ out }) => back && out !== back.id);
      if (standIns.length === rig.live.standIns.length)
        throw new Refusal(back ? `${back.name} has no stand-in` : 'No camera has a stand-in');
      input(inputs.set, rig.id, { standIns });
    },
  });
}
