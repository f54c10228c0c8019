import type { LightHandles } from '@sequoia/plugin-lights';
import { type BindingType, type ObjectView, type Section, type TrackType, z } from '@sequoia/sdk';
import { layoutModel, USUAL_LAYOUT } from './patch/layout';

/** In a universe. */
export const CHANNELS = 512;
export const MOST_UNIVERSES = 64;
export const MOST_FIXTURES = 512;
export const HIGHEST = { artNet: 32767, sacn: 63999 };

const ART_NET = ['artnet', 'artnet-broadcast'] as const;
const SACN = ['sacn', 'sacn-multicast'] as const;

export const MOUNTINGS = ['hanging', 'standing', 'sideways'] as const;

const universe = z.int().min(1).max(MOST_UNIVERSES).meta({ title: 'Universe' });

/** Without defaults, so that a change can name some and leave the rest. */
export const fixtureFields = {
  universe,
  address: z.int().min(1).max(CHANNELS).meta({ title: 'Address' }),
  panRange: z.number().min(1).max(720),
  tiltRange: z.number().min(1).max(360),
  invertPan: z.boolean(),
  invertTilt: z.boolean(),
  mounting: z.enum(MOUNTINGS),
  /** Degrees from the audience towards its right. */
  facing: z.number().min(-360).max(360),
};

export const fixtureModel = z.object({
  light: z.string().meta({ format: 'object' }),
  universe: universe.default(1),
  address: fixtureFields.address.default(1),
  layout: layoutModel.default(() => [...USUAL_LAYOUT]),
  panRange: fixtureFields.panRange.default(540),
  tiltRange: fixtureFields.tiltRange.default(270),
  invertPan: fixtureFields.invertPan.default(false),
  invertTilt: fixtureFields.invertTilt.default(false),
  mounting: fixtureFields.mounting.default('hanging'),
  facing: fixtureFields.facing.default(0),
});

export const outputModel = z.object({
  protocol: z
    .enum([...ART_NET, ...SACN])
    .default('artnet')
    .meta({ title: 'Protocol' }),
  host: z
    .string()
    .trim()
    .max(253)
    .default('127.0.0.1')
    .meta({
      title: 'Send to',
      description: "The node's IPv4 address or name. For broadcast, the network's, such as 2.255.255.255.",
      unless: { protocol: ['sacn-multicast'] },
    }),
  interface: z
    .string()
    .trim()
    .max(15)
    .default('')
    .meta({
      title: 'Interface',
      description: "This computer's own IPv4 address on the lighting network",
      when: { protocol: ['sacn-multicast'] },
    }),
  port: z
    .int()
    .min(1)
    .max(65535)
    .nullable()
    .default(null)
    .meta({ title: 'UDP port', description: 'Left empty, it is 6454 for Art-Net and 5568 for sACN' }),
  firstArtNet: z
    .int()
    .min(0)
    .max(HIGHEST.artNet)
    .default(0)
    .meta({
      title: 'Universe 1 is Art-Net',
      description: "The Art-Net port-address of the patch's universe 1. Art-Net counts from 0.",
      when: { protocol: ART_NET },
    }),
  firstSacn: z
    .int()
    .min(1)
    .max(HIGHEST.sacn)
    .default(1)
    .meta({
      title: 'Universe 1 is sACN',
      description: "The sACN universe of the patch's universe 1. sACN counts from 1.",
      when: { protocol: SACN },
    }),
  onDisarm: z.enum(['hold', 'blackout']).default('hold').meta({
    title: 'On disarm',
    description: 'Hold stops sending and changes no level. Blackout first sends 0 on every channel.',
  }),
  poll: z
    .boolean()
    .default(true)
    .meta({
      title: 'Poll the node',
      description: 'Asks whether the node is there. Turn it off to leave port 6454 to another program.',
      when: { protocol: ART_NET },
    }),
  priority: z
    .int()
    .min(0)
    .max(200)
    .default(100)
    .meta({
      title: 'Priority',
      description: 'A receiver follows the source with the highest. A desk usually has 100.',
      when: { protocol: SACN },
    }),
  sourceName: z
    .string()
    .max(63)
    .default('Sequoia Director')
    .meta({ title: 'Source name', when: { protocol: SACN } }),
  patch: z.array(fixtureModel).max(MOST_FIXTURES).default([]).meta({ hidden: true }),
});

export const rawModel = z.object({
  name: z.string().default('').meta({ title: 'Name' }),
  universe: universe.default(1),
  levels: z.string().max(4096).default('').meta({
    title: 'Channels @ levels',
    format: 'multiline',
    description: 'Such as 1-4@255, 9@50%, 12+14@0',
  }),
});

export type Fixture = z.output<typeof fixtureModel>;
export type Output = z.output<typeof outputModel>;
export type Raw = z.output<typeof rawModel>;

export interface OutputState {
  /** The active sections of each raw track that has any, from the top of the timeline down. */
  layers: readonly (readonly { section: Section<Raw>; weight: number }[])[];
}

export type OutputView = ObjectView<Output, OutputState>;

export interface DmxHandles {
  output: BindingType<Output, OutputState, undefined>;
  raw: TrackType<Raw, OutputState>;
  lights: LightHandles;
}
