import { definePlugin, z } from '@sequoia/sdk';
import { registerAddingCommands } from './adding-commands';
import { registerChangingCommands } from './changing-commands';
import { sectionModel } from './model';
import { hasProperties, propertyFor } from './properties';
import type { KeyframeTrack } from './sections';
import { createTemplate } from './template';

export type { Curve, Key, Keyframes } from './model';

export interface KeyframeHandles {
  keyframes: KeyframeTrack;
}

export default definePlugin((builder): KeyframeHandles => {
  const section = builder.registerSection('keys', {
    title: 'Keyframes',
    model: sectionModel,
    appearance({ data }, object, world) {
      const titles = data.curves.map((curve) => world.t(propertyFor(object, curve)?.title ?? curve.property));
      return { label: data.name || titles.join(' · ') || world.t('No keys yet') };
    },
    problem({ data }, object, world) {
      const lost = data.curves.filter((curve) => !propertyFor(object, curve)).map(({ property }) => property);
      if (lost.length === 0) return undefined;
      return world.t('{0} has no value that fits the keys of {1}', object.name, lost.join(', '));
    },
  });

  const keyframes = builder.registerSharedTrack('keyframes', {
    title: 'Keyframes',
    model: z.object({}).meta({ description: 'Keys and curves on any of the object’s values' }),
    section,
    color: '#d9b96a',
    fits: (state): state is object => hasProperties(state),
    covers: (over, under) =>
      under.curves.every(({ property }) => over.curves.some((curve) => curve.property === property)),
    createTemplate,
  });

  registerAddingCommands(builder, keyframes);
  registerChangingCommands(builder, keyframes);
  return { keyframes };
});
