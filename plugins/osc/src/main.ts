import { type BindingType, definePlugin, type Section, type TrackType, z } from '@sequoia/sdk';
import { checkAddress, faultOf, parseHeartbeat, parseMessage } from './message';
import {
  type CueData,
  cueModel,
  type Destination,
  destinationModel,
  type ValueData,
  valueModel,
} from './model';
import { createTemplate, type DestinationState, parseResting, restState } from './values';

export interface OscHandles {
  destination: BindingType<Destination, DestinationState, undefined>;
  cues: TrackType<CueData>;
  values: TrackType<ValueData>;
}

export default definePlugin((builder): OscHandles => {
  const destination: OscHandles['destination'] = builder.registerBinding('destination', {
    title: 'OSC destination',
    model: destinationModel,
    restState,
    problem({ data: { host, heartbeat, resting } }, world) {
      if (host === '') return world.t('It has no host yet');
      const ofBeat = heartbeat && faultOf(() => parseHeartbeat(heartbeat));
      if (ofBeat) return `Heartbeat: ${ofBeat}`;
      const ofValue = resting.map((text) => faultOf(() => parseResting(text))).find(Boolean);
      return ofValue && `Resting values: ${ofValue}`;
    },
  });

  const cues = builder.registerTrack('cues', {
    title: 'OSC cues',
    model: z.object({}).meta({ description: 'Messages that are sent once, as each section starts' }),
    binding: destination,
    color: '#b79ae8',
    oneShot: true,
    section: builder.registerSection('cue', {
      title: 'OSC cue',
      model: cueModel,
      appearance: ({ data: { name, message } }, _, world) => ({
        label: [name, message.trim()].filter(Boolean).join(' · ') || world.t('No message'),
      }),
      problem: ({ data }) => faultOf(() => parseMessage(data.message)),
    }),
  });

  const values: TrackType<ValueData> = builder.registerTrack('values', {
    title: 'OSC values',
    model: z.object({}).meta({ description: 'A number that ramps, eases and crossfades, such as a fader' }),
    binding: destination,
    color: '#7fb4dc',
    covers: (over, under) => over.address === under.address,
    createTemplate,
    section: builder.registerSection('value', {
      title: 'OSC value',
      model: valueModel,
      appearance: ({ data: { address, value, to } }, _, world) => ({
        label: address ? `${address} · ${value}${to === null ? '' : ` → ${to}`}` : world.t('No address'),
      }),
      problem({ id, start, end, data }, object, world) {
        const differs = (other: Section<ValueData>): boolean => other.data.address !== data.address;
        const clashes = object
          .allSections(values)
          .map((index) => index.between(start, end))
          .some((near) => near.some((one) => one.id === id) && near.some(differs));
        return (
          faultOf(() => checkAddress(data.address)) ??
          (clashes
            ? world.t('It overlaps a section for another address; give each its own track')
            : undefined)
        );
      },
    }),
  });

  return { destination, cues, values };
});
