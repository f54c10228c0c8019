import { type CustomBuilder, Refusal, toSeconds, z } from '@sequoia/sdk';
import { FLOWN, flownCut } from '../cameras';
import { draftTrack } from '../cut-commands';
import type { RigTypes } from '../handles';
import type { RigInputs } from '../inputs';
import { type Cut, type Flight, flightModel, samplesModel, stanceModel } from '../model';
import { requireRig } from '../rig-lookup';
import { rounded } from '../stance';
import { flightOnAir } from './live-flight';

/** What a window, or any other controller, flies a camera with. */
export function registerFlightCommands(builder: CustomBuilder, types: RigTypes, inputs: RigInputs): void {
  builder.registerCommand('camera.takeOff', {
    kind: 'live',
    title: 'Put a hand-flown camera on program',
    args: flightModel.omit({ keys: true }).extend({ stance: stanceModel }),
    run({ stance, ...framing }, { world, input }) {
      const rig = requireRig(types, world);
      // Two hands on one camera would throw program back and forth between them.
      if (flightOnAir(types, rig, world))
        throw new Refusal('Another window is flying the camera; cut to a shot first');
      const from = (at: number): Flight => ({ ...framing, keys: [{ ...rounded(stance), at }] });
      input(inputs.cut, rig.id, { cut: flownCut(from(0)), dissolve: rig.live.dissolve });
      input(inputs.set, rig.id, { flight: from(toSeconds(world.clock)) });
    },
  });

  builder.registerCommand('camera.fly', {
    kind: 'live',
    title: 'Move the hand-flown camera',
    args: z.strictObject({ samples: samplesModel }),
    run({ samples }, { world, input }) {
      const rig = requireRig(types, world);
      // A batch that was on its way when the director cut to another shot is no mistake of anyone's.
      if (flightOnAir(types, rig, world)) input(inputs.fly, rig.id, samples);
    },
  });

  builder.registerCommand('camera.land', {
    kind: 'live',
    title: 'Leave the hand-flown camera where it is',
    run(_, { world, input }) {
      const rig = requireRig(types, world);
      if (!rig.live.flight) throw new Refusal('No camera is being flown');
      input(inputs.land, rig.id, null);
    },
  });

  builder.registerCommand('camera.storePath', {
    kind: 'edit',
    title: 'Change a hand-flown path',
    args: z.strictObject({ section: z.string(), flight: flightModel }),
    run({ section: id, flight }, context) {
      const section = draftTrack(requireRig(types, context.world), types.shots, context).sections[id];
      const cut = section?.data as Cut | undefined;
      if (cut?.shot !== FLOWN) throw new Refusal('That hand-flown shot is no longer in the active take');
      cut.flight = flight;
    },
  });
}
