import audioPlugin, { type AudioHandles } from '@sequoia/plugin-audio';
import cameraPlugin, { type CameraHandles } from '@sequoia/plugin-director-cam';
import effectsPlugin, { type EffectHandles } from '@sequoia/plugin-effects';
import keyframesPlugin, { type KeyframeHandles } from '@sequoia/plugin-keyframes';
import lightsPlugin, { type LightHandles } from '@sequoia/plugin-lights';
import performersPlugin, { type PerformerHandles } from '@sequoia/plugin-performers';
import propsPlugin, { type PropHandles } from '@sequoia/plugin-props';
import stagePlugin, { type StageHandles } from '@sequoia/plugin-stage';
import textPlugin, { type TextHandles } from '@sequoia/plugin-text';
import type { CustomBuilder } from '@sequoia/sdk';

/** The handles of the plugins that the demos are made with. */
export interface Kit {
  audio: AudioHandles;
  camera: CameraHandles;
  effects: EffectHandles;
  keyframes: KeyframeHandles;
  lights: LightHandles;
  performers: PerformerHandles;
  props: PropHandles;
  stage: StageHandles;
  text: TextHandles;
}

export function kitOf(builder: CustomBuilder): Kit {
  return {
    audio: builder.use(audioPlugin),
    camera: builder.use(cameraPlugin),
    effects: builder.use(effectsPlugin),
    keyframes: builder.use(keyframesPlugin),
    lights: builder.use(lightsPlugin),
    performers: builder.use(performersPlugin),
    props: builder.use(propsPlugin),
    stage: builder.use(stagePlugin),
    text: builder.use(textPlugin),
  };
}
