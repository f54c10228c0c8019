import audioPlugin from '@sequoia/plugin-audio';
import cameraPlugin from '@sequoia/plugin-director-cam';
import effectsPlugin from '@sequoia/plugin-effects';
import keyframesPlugin from '@sequoia/plugin-keyframes';
import lightsPlugin from '@sequoia/plugin-lights';
import performersPlugin from '@sequoia/plugin-performers';
import propsPlugin from '@sequoia/plugin-props';
import stagePlugin from '@sequoia/plugin-stage';
import textPlugin from '@sequoia/plugin-text';
import demoPlugin from './main';

/** Adds the demo plugin to a registry, after all that it builds on. Returns their handles. */
export function loadDemo(registry) {
  const kit = {
    audio: registry.add('audio', audioPlugin),
    camera: registry.add('director-cam', cameraPlugin),
    effects: registry.add('effects', effectsPlugin),
    lights: registry.add('lights', lightsPlugin),
    performers: registry.add('performers', performersPlugin),
    stage: registry.add('stage', stagePlugin),
    keyframes: registry.add('keyframes', keyframesPlugin),
    props: registry.add('props', propsPlugin),
    text: registry.add('text', textPlugin),
  };
  registry.add('demo', demoPlugin);
  return kit;
}
