import { definePlugin, mixer, z } from '@sequoia/sdk';

const level = z.number().min(0).max(1);

// This entry says what the device should be doing at any time, and does no I/O. device.ts sends it.
export default definePlugin((builder) => {
  const dimmer = builder.registerBinding('dimmer', {
    title: 'My plugin',
    // The address is set in the inspector, and saved with the show. The default is this computer.
    model: z.object({
      host: z.string().min(1).default('127.0.0.1'),
      port: z.int().min(1).max(65_535).default(9000),
    }),
    restState: () => ({ level: 0 }),
  });

  // State: the driver keeps the device up to it, however the playhead got there.
  const levels = builder.registerTrack('levels', {
    title: 'My plugin levels',
    binding: dimmer,
    section: builder.registerSection('hold', { model: z.object({ level: level.default(1) }) }),
    createTemplate: mixer(['level']),
  });

  // Events: the driver is told of each once, as it is played.
  const cues = builder.registerTrack('cues', {
    title: 'My plugin cues',
    binding: dimmer,
    section: builder.registerSection('cue', {
      model: z.object({ message: z.string().max(200).default('flash') }),
    }),
    oneShot: true,
  });

  return { dimmer, levels, cues };
});
