import { definePlugin, template, toSeconds, z } from '@sequoia/sdk';

const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i)
  .meta({ format: 'color' });

export default definePlugin((builder) => {
  const beacon = builder.registerBinding('beacon', {
    model: z.object({
      x: z.number().min(-7).max(7).default(4).meta({ title: 'Across', unit: 'm' }),
      port: z.int().min(1).max(65_535).default(9000),
    }),
    restState: () => ({ brightness: 0, turns: 0, color: '#ff7a1a' }),
  });

  const sweep = builder.registerSection('sweep', {
    model: z.object({
      color: color.default('#ff7a1a'),
      speed: z.number().min(0.1).max(4).default(1).meta({ unit: 'Hz' }),
    }),
    appearance: ({ data }) => ({ label: `${data.speed} Hz`, color: data.color }),
  });

  const sweeps = builder.registerTrack('sweeps', {
    binding: beacon,
    section: sweep,
    maxEvalCount: 1,
    // The angle comes from the section's own time, and is never added up, so a seek finds it exactly.
    createTemplate: template((state, sections) => {
      for (const { data, elapsed, weight } of sections) {
        state.brightness = weight;
        state.turns = toSeconds(elapsed) * data.speed;
        state.color = data.color;
      }
    }),
  });

  return { beacon, sweeps };
});
