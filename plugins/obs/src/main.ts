import directorCam from '@sequoia/plugin-director-cam';
import { definePlugin, z } from '@sequoia/sdk';
import { registerCommands } from './commands';
import type { ObsHandles } from './handles';
import { addressOf, liveModel, type ObsType, obsModel, sceneList, venueOf } from './model';
import { problemOf } from './problem';

export default definePlugin((builder): ObsHandles => {
  const rig = builder.use(directorCam);
  const obs: ObsType = builder.registerBinding('switcher', {
    title: 'OBS',
    model: obsModel,
    live: liveModel,
    liveAfterRewind: (_, latest) => latest,
    restState: () => ({}),
    account: (data) => `obs ${addressOf(venueOf(data))}`,
    problem: (object, world) => problemOf(object, world, handles),
  });
  const listed = builder.registerInput('listed', {
    binding: obs,
    value: z.object({ address: z.string(), scenes: sceneList }),
    apply: ({ address, scenes }, { live }) => ({ scenes: { ...live.scenes, [address]: scenes } }),
  });
  const handles: ObsHandles = { obs, listed, rig };
  registerCommands(builder, obs);
  return handles;
});
