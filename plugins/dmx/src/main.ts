import lightsPlugin from '@sequoia/plugin-lights';
import { type Choice, definePlugin, template, z } from '@sequoia/sdk';
import { type DmxHandles, type OutputState, outputModel, type Raw, rawModel } from './model';
import { registerPatchCommands } from './patch/commands';
import { outputProblem, rawProblem } from './problems';
import { rawLevels, rawText } from './raw-levels';

const PROTOCOLS: Choice[] = [
  { value: 'artnet', label: 'Art-Net' },
  { value: 'artnet-broadcast', label: 'Art-Net broadcast' },
  { value: 'sacn', label: 'sACN' },
  { value: 'sacn-multicast', label: 'sACN multicast' },
];

function covers(over: Raw, under: Raw): boolean {
  const { levels } = rawLevels(over);
  return (
    over.universe === under.universe && [...rawLevels(under).levels.keys()].every((one) => levels.has(one))
  );
}

export default definePlugin((builder): DmxHandles => {
  const output: DmxHandles['output'] = builder.registerBinding('output', {
    title: 'DMX output',
    model: outputModel,
    stateModel: z.object({ layers: z.array(z.unknown()).meta({ hidden: true }) }),
    restState: (): OutputState => ({ layers: [] }),
    choices: (field, _, world) =>
      field === 'protocol' ? PROTOCOLS.map((one) => ({ ...one, label: world.t(one.label) })) : undefined,
    problem: (object, world) => outputProblem(object, world, handles),
  });

  const raw = builder.registerTrack('raw', {
    title: 'DMX channels',
    binding: output,
    section: builder.registerSection('levels', {
      title: 'DMX levels',
      model: rawModel,
      appearance: ({ data }, _, world) => ({
        label: data.name || (rawText(data) ? `${data.universe}/${rawText(data)}` : world.t('No channels')),
      }),
      problem: ({ data }, _, world) => rawProblem(data, world),
    }),
    color: '#7cc4d6',
    covers,
    createTemplate: template<Raw, OutputState>((state, sections) => {
      state.layers = [...state.layers, sections.map(({ section, weight }) => ({ section, weight }))];
    }),
  });

  const handles: DmxHandles = { output, raw, lights: builder.use(lightsPlugin) };
  registerPatchCommands(builder, handles);
  return handles;
});
