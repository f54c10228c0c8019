import audioPlugin, { type AudioHandles } from '@sequoia/plugin-audio';
import cameraPlugin, { type CameraHandles } from '@sequoia/plugin-director-cam';
import effectsPlugin, { type EffectHandles } from '@sequoia/plugin-effects';
import lightsPlugin, { type LightHandles } from '@sequoia/plugin-lights';
import performersPlugin, { type PerformerHandles } from '@sequoia/plugin-performers';
import stagePlugin, { type StageHandles } from '@sequoia/plugin-stage';
import type { CustomBuilder } from '@sequoia/sdk';

/** The handles of the plugins that the demos are made with. */
export interface Kit {
  audio: AudioHandles;
  camera: CameraHandles;
  effects: EffectHandles;
  lights: LightHandles;
  performers: PerformerHandles;
  stage: StageHandles;
}

export function kitOf(builder: CustomBuilder): Kit {
  return {
    audio: builder.use(audioPlugin),
    camera: builder.use(cameraPlugin),
    effects: builder.use(effectsPlugin),
    lights: builder.use(lightsPlugin),
    performers: builder.use(performersPlugin),
    stage: builder.use(stagePlugin),
  };
}
