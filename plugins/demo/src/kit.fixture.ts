import audioPlugin from '@sequoia/plugin-audio';
import cameraPlugin from '@sequoia/plugin-director-cam';
import effectsPlugin from '@sequoia/plugin-effects';
import lightsPlugin from '@sequoia/plugin-lights';
import performersPlugin from '@sequoia/plugin-performers';
import stagePlugin from '@sequoia/plugin-stage';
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
  };
  registry.add('demo', demoPlugin);
  return kit;
}
