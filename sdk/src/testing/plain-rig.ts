import { z } from 'zod';
import type { Feed } from '../cuts/switcher';
import { template } from '../evaluate/eval-template';
import { createSection, createTake, createTrack } from '../model/create';
import { definePlugin } from '../plugin/custom-builder';

const BANK_SIZE = 10;
const NO_PICTURE: Feed = { picture: [], slot: null, caption: '' };

const placeOf = (index: number): { bank: number; slot: number } => ({
  bank: Math.floor(index / BANK_SIZE) + 1,
  slot: (index % BANK_SIZE) + 1,
});

/** Cameras that are names and nothing more, so that an importer or exporter can be tested without the app's rig. */
export const plainRig = definePlugin((builder) => {
  const rig = builder.registerBinding('rig', {
    model: z.object({ cameras: z.array(z.string()).default([]) }),
    restState: () => ({}),
  });
  const model = z.object({ camera: z.int(), target: z.string().nullable() });
  const track = builder.registerTrack('shots', {
    binding: rig,
    section: builder.registerSection('shot', { model }),
    createTemplate: template(() => {}),
  });
  const take = builder.registerTake('take', { binding: rig, tracks: [track] });
  builder.registerSwitcher({
    binding: rig,
    track,
    cameras: ({ data }) =>
      data.cameras.map((name, i) => ({ id: String(i), name, color: '#c4c9de', ...placeOf(i) })),
    describe: ({ data: { camera, target } }, _, { data }) => ({
      camera: data.cameras[camera] ?? '',
      cameraId: String(camera),
      ...placeOf(camera),
      target,
    }),
    program: () => NO_PICTURE,
    preview: () => NO_PICTURE,
    importTake(order, { cameras }) {
      const places = new Map(
        order.cameras.map(({ name, id }) => [name, id ? Number(id) : cameras.push(name) - 1]),
      );
      const sections = order.cuts.map(({ camera, target = null, ...placement }) =>
        createSection(track, placement, { camera: places.get(camera), target }),
      );
      return createTake(take, order.name, [createTrack(track, sections)]);
    },
  });
  return rig;
});
