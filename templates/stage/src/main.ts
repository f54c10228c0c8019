import { definePlugin, mixer, z } from '@sequoia/sdk';

// `meta` tells the inspector how to show a field.
const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i)
  .meta({ format: 'color' });
const across = z.number().min(-7).max(7).meta({ unit: 'm' });
const height = z.number().min(0).max(6).meta({ unit: 'm' });

// This entry says where the orb is at any time, and runs without a window. view.ts draws it.
export default definePlugin((builder) => {
  const orb = builder.registerBinding('orb', {
    title: 'My plugin',
    model: z.object({ radius: z.number().min(0.1).max(2).default(0.4).meta({ unit: 'm' }) }),
    restState: () => ({ x: 0, y: 2.5, color: '#ffffff' }),
  });

  const place = builder.registerSection('place', {
    model: z.object({ x: across.default(2), y: height.default(2.8), color: color.default('#4ab8ff') }),
    appearance: ({ data }) => ({ label: `${data.x}, ${data.y}`, color: data.color }),
  });

  // Ease a section in, or overlap two, and the orb glides.
  const places = builder.registerTrack('places', {
    title: 'My plugin places',
    binding: orb,
    section: place,
    createTemplate: mixer(['x', 'y', 'color']),
  });

  return { orb, places };
});
