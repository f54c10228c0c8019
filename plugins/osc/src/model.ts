import { z } from '@sequoia/sdk';

const LONGEST_MESSAGE = 1000;
const MOST_RESTING = 32;

const port = z.int().min(1).max(65_535);
const line = z.string().trim().max(200);
/** Any such number can be sent as an integer. */
const level = z.number().min(-1e9).max(1e9);

export const destinationModel = z.object({
  host: line.default('127.0.0.1').meta({ title: 'Host', description: 'The name or address of its machine' }),
  port: port.default(9000).meta({
    title: 'Port',
    description: 'The UDP port that it listens on. QLab has 53000, and Companion 12321.',
  }),
  tally: z.enum(['off', 'plain', 'companion']).default('off').meta({
    title: 'Tally',
    description:
      'Sends which cameras are on program and preview: to /tally/…, or to Companion’s custom variables',
  }),
  heartbeat: line.default('').meta({
    title: 'Heartbeat',
    description:
      'A message that the device answers, such as /thump. It is sent each second, even while disarmed.',
  }),
  replyPort: port
    .nullable()
    .default(null)
    .meta({
      title: 'Reply port',
      description: 'Where the device sends its answers, if not back to the sender. QLab uses 53001.',
      unless: { heartbeat: [''] },
    }),
  resting: z.array(line).max(MOST_RESTING).default([]).meta({
    title: 'Resting values',
    description: 'Such as /fader/1 0.5. Each is sent where no section sets it, and can have keyframes.',
  }),
});

export const cueModel = z.object({
  message: z.string().max(LONGEST_MESSAGE).default('').meta({
    title: 'Message',
    description: 'An address and its arguments: /cue/1/start, or /mix 3 0.5 "some text" true, or /cmd,s,Go+',
  }),
  name: line.default('').meta({ title: 'Name' }),
});

export const valueModel = z.object({
  address: line.default('').meta({ title: 'Address', description: 'Such as /fader/1' }),
  value: level.default(1).meta({ title: 'Value' }),
  to: level.nullable().default(null).meta({
    title: 'Ramp to',
    description: 'The value at the end of the section, if it is another',
  }),
  whole: z
    .boolean()
    .default(false)
    .meta({ title: 'Integer', description: 'Sends whole numbers, not floats' }),
});

export type Destination = z.output<typeof destinationModel>;
export type CueData = z.output<typeof cueModel>;
export type ValueData = z.output<typeof valueModel>;
