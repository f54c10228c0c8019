import { type BindingType, type ObjectView, z } from '@sequoia/sdk';

export const venueFields = {
  name: z.string().trim().min(1).max(80).meta({ title: 'Name' }),
  host: z
    .string()
    .trim()
    .max(253)
    .regex(
      /^([\w-]+(\.[\w-]+)*|[\da-f]*(:[\da-f.]*){2,})$/i,
      'give a name or an IP address alone, such as 192.168.1.20',
    )
    .meta({ title: 'Address' }),
  port: z.int().min(1).max(65535).meta({ title: 'Port' }),
  others: z.string().min(1).nullable().meta({
    title: 'Other cameras',
    description: 'The scene for a camera that has none of its own, or that is flown by hand',
  }),
};

const venueModel = z.object({
  name: venueFields.name.default('Venue 1'),
  host: venueFields.host.default('127.0.0.1'),
  port: venueFields.port.default(4455),
  /** Scenes' names, by cameras' ids. */
  scenes: z.record(z.string(), z.string().min(1)).default({}),
  others: venueFields.others.default(null),
});

export const obsModel = z.object({
  venues: z.tuple([venueModel], venueModel).prefault([{}]).meta({ hidden: true }),
  /** Which of them is in use, from 0. */
  venue: z.int().min(0).default(0).meta({ hidden: true }),
  /** A cut made in OBS cuts the camera rig too. */
  follow: z.boolean().default(false).meta({ hidden: true }),
});

export const sceneList = z.array(z.string());

/** The scenes that each OBS had when it was last seen, by its address. */
export const liveModel = z.object({ scenes: z.record(z.string(), sceneList).default({}) });

export type Venue = z.output<typeof venueModel>;
export type Obs = z.output<typeof obsModel>;
export type Live = z.output<typeof liveModel>;
export type ObsType = BindingType<Obs, object, Live>;
export type ObsView = ObjectView<Obs, object, Live>;

export const venueOf = ({ venues, venue }: Obs): Venue => venues[venue] ?? venues[0];

export const addressOf = ({ host, port }: Venue): string =>
  `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Undefined if the venue's OBS has never been reached from this machine. */
export const knownScenes = ({ data, live }: ObsView): readonly string[] | undefined =>
  live.scenes[addressOf(venueOf(data))];
