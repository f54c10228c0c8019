import { definePlugin, mixer, z } from '@sequoia/sdk';

/** Never run. Each marked line is a mistake that the handles' types must catch. */
export default definePlugin((builder) => {
  const binding = builder.registerBinding('fogger', { restState: () => ({ density: 0 }) });
  const section = builder.registerSection('burst', {
    model: z.object({ density: z.number(), heat: z.number() }),
  });
  // @ts-expect-error: neither the state nor the section has this field
  builder.registerTrack('typo', { binding, section, createTemplate: mixer(['densty']) });
  // @ts-expect-error: the state lacks this field
  builder.registerTrack('stateless', { binding, section, createTemplate: mixer(['heat']) });
  const bursts = builder.registerTrack('bursts', { binding, section });
  const name = builder.registerInput('name', { binding, value: z.string() });
  builder.registerTake('pass', {
    binding,
    tracks: [bursts],
    // @ts-expect-error: the input's value is a string
    createRecorder: ({ on, take }) => on(name, (density, at) => take.begin(bursts, { density }, at)),
  });
});
