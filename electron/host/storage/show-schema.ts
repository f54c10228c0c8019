import { seconds, toSeconds, z } from '@sequoia/sdk';
import { isExactRate, LONGEST_LATENCY } from '@sequoia/sdk/internal';

/** The shape of a show, apart from the data that plugins describe. Keys it doesn't name are kept. */

const MAX_TIME = seconds(24 * 3600);
const TOO_LONG = 'is more than 24 hours';

const id = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,63}$/, 'an id is up to 64 letters, digits, dashes and underscores')
  .refine((text) => !(text in Object.prototype) && text !== 'prototype', 'this word is not allowed as an id');
const time = z.int().min(0).max(MAX_TIME, TOO_LONG);
const item = { id, type: z.string().min(1), version: z.int().min(1), data: z.unknown() };
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is like #8fa2f5');
const switches = { muted: z.boolean().optional(), solo: z.boolean().optional() };

export const sectionSchema = z
  .object({
    ...item,
    start: time,
    end: time,
    offset: z.int().min(-MAX_TIME, TOO_LONG).max(MAX_TIME, TOO_LONG).optional(),
    easeIn: time.optional(),
    easeOut: time.optional(),
    dissolve: time.optional(),
    notes: z.string().optional(),
    number: z.string().optional(),
  })
  .refine((section) => section.end > section.start, 'a section must end after it starts');

const track = z.object({
  ...item,
  ...switches,
  name: z.string().optional(),
  color: color.optional(),
  unscaled: z.boolean().optional(),
  locked: z.boolean().optional(),
  numbers: z.array(z.string()).optional(),
  // Checked one by one, so that an edit checks only those it changed.
  sections: z.custom((value) => typeof value === 'object' && value !== null, 'expected a list of sections'),
});

const take = z.object({
  ...item,
  name: z.string(),
  starred: z.boolean().optional(),
  comp: z.boolean().optional(),
  tracks: z.array(track),
  recording: z.object({ from: time, source: id.nullable() }).optional(),
});

const binding = z.object({
  id,
  type: z.string().min(1),
  object: id.nullable(),
  group: id.optional(),
  tracks: z.array(track),
  takes: z.array(take),
  activeTake: id.nullable(),
});

const tempoChange = z.object({
  at: time,
  bpm: z.number().min(10).max(1000),
  beatsPerBar: z.int().min(1).max(32),
});

const song = z.object({
  id,
  name: z.string(),
  length: time.min(1),
  rate: z
    .object({ num: z.int().min(1), den: z.int().min(1) })
    .refine((rate) => isExactRate(rate) && rate.num >= rate.den, 'this frame rate is not supported'),
  dropFrame: z.boolean(),
  startTimecode: z.string(),
  tempo: z
    .array(tempoChange)
    .min(1)
    .refine(
      (map) => map.every((change, i) => change.at > (map[i - 1]?.at ?? -1)),
      'changes must be in time order',
    ),
  atEnd: z.enum(['hold', 'cue', 'continue']),
  spare: z.boolean().optional(),
  markers: z.array(z.object({ id, name: z.string(), at: time, end: time.optional() })),
  groups: z.array(z.object({ id, name: z.string(), color: color.optional(), ...switches })),
  bindings: z.array(binding),
});

export const latencyMs = z
  .int()
  .min(0)
  .max(toSeconds(LONGEST_LATENCY) * 1000);

export const showSchema = z.object({
  name: z.string(),
  media: z.array(z.object({ id, path: z.string().min(1) })),
  objects: z.array(z.object({ ...item, name: z.string(), latency: latencyMs.optional() })),
  songs: z.array(song).min(1, 'a show needs a song').max(1000, 'a show has at most 1000 songs'),
  deleted: z.array(z.object({ id, name: z.string() })).optional(),
});
