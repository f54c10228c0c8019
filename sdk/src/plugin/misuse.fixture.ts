import { definePlugin, mixer, pointAt, seconds, template, z } from '@sequoia/sdk';
import { defineDevice } from '@sequoia/sdk/device';
import { Rehearsal } from '@sequoia/sdk/testing';
import { defineView } from '@sequoia/sdk/view';

/** Never run. Each marked line is a mistake that the handles' types must catch. */
const main = definePlugin((builder) => {
  const binding = builder.registerBinding('fogger', {
    model: z.object({ port: z.number() }),
    live: z.object({ held: z.boolean() }),
    restState: () => ({ density: 0 }),
  });
  const section = builder.registerSection('burst', {
    model: z.object({ density: z.number(), heat: z.number() }),
  });
  // @ts-expect-error: the model lacks this field
  builder.registerBinding('idle', { model: binding.model, restState: ({ idle }) => ({ idle }) });
  // @ts-expect-error: a migration returns the data
  builder.registerSection('old', { migrations: [() => {}] });
  // @ts-expect-error: neither the state nor the section has this field
  builder.registerTrack('typo', { binding, section, createTemplate: mixer(['densty']) });
  // @ts-expect-error: the state lacks this field
  builder.registerTrack('stateless', { binding, section, createTemplate: mixer(['heat']) });
  // @ts-expect-error: a section type is not a binding type
  builder.registerTrack('swapped', { binding: section, section });
  // @ts-expect-error: a type is named by its handle
  builder.registerTrack('named', { binding, section: 'burst' });
  const bursts = builder.registerTrack('bursts', {
    binding,
    section,
    createTemplate: template((state, sections) => {
      state.density = sections[0]?.data.heat ?? 0;
      // @ts-expect-error: the state's field is a number
      state.density = 'thick';
      // @ts-expect-error: the composer sets the weights
      for (const one of sections) one.weight = 1;
    }),
  });
  const name = builder.registerInput('name', { binding, value: z.string() });
  // @ts-expect-error: this is not the binding's live state
  builder.registerInput('hold', { binding, value: z.string(), apply: (held) => ({ held }) });
  builder.registerTake('pass', {
    binding,
    tracks: [bursts],
    createRecorder({ on, take }) {
      // @ts-expect-error: the input's value is a string
      on(name, (density, at) => take.begin(bursts, { density }, at));
      // @ts-expect-error: a time is in ticks, which a bare number may not be
      take.end(bursts, 2);
    },
  });
  // @ts-expect-error: the answer is a point
  builder.registerQuery(binding, pointAt, () => 0);
  builder.registerCommand('fog.name', {
    kind: 'live',
    title: 'Name',
    args: z.object({ count: z.number() }),
    // @ts-expect-error: the input's value is a string
    run: ({ count }, { input }) => input(name, 'id', count),
  });
  // @ts-expect-error: a live command has no draft to change
  builder.registerCommand('fog.edit', { kind: 'live', title: 'Edit', run: (_args, { song }) => song });
  // @ts-expect-error: an exporter returns text or bytes
  builder.registerExporter({ title: 'Fog', extension: 'fog', write: () => ({}) });
  // @ts-expect-error: only a view entry draws
  builder.registerPresenter(binding, () => ({ update() {} }));
  return { binding, section, bursts, name };
});

export default main;

definePlugin((builder) => {
  // @ts-expect-error: the other plugin doesn't return this handle
  builder.use(main).fader;
});

defineView(main, (builder, { binding, section, bursts }) => {
  builder.registerPresenter(binding, ({ group, object }) => ({
    update() {
      group.position.y = object.state.density;
      // @ts-expect-error: the state lacks this field
      group.position.x = object.state.heat;
      // @ts-expect-error: three's types come with the group
      group.position = 0;
    },
  }));
  // @ts-expect-error: a presenter has an update
  builder.registerPresenter(binding, () => ({}));
  // @ts-expect-error: a painter is for a section type
  builder.registerPainter(bursts, () => {});
  // @ts-expect-error: the section lacks this field
  builder.registerPainter(section, ({ data }) => data.port);
  // @ts-expect-error: there is no such place
  builder.registerPanel('fog', { place: 'left', component: () => null });
  // @ts-expect-error: types are registered in the main entry
  builder.registerSection('late', {});
});

defineDevice(main, (builder, { binding, bursts, name }) => {
  builder.registerDriver(binding, ({ object, input, setStatus }) => ({
    fire(cue) {
      cue.as(bursts)?.data.heat.toFixed(object.data.port);
      // @ts-expect-error: a cue has to be narrowed to a track type first
      cue.data.heat;
      // @ts-expect-error: the cue may be of another track type
      cue.as(bursts).data;
      // @ts-expect-error: the model lacks this field
      object.data.host;
      // @ts-expect-error: the input's value is a string
      input(name, 1);
      // @ts-expect-error: there is no such status
      setStatus('fine');
    },
  }));
  // @ts-expect-error: a driver is for a binding type
  builder.registerDriver(bursts, () => ({}));
});

const rehearsal = new Rehearsal();
const { binding, bursts } = rehearsal.load('fog', main);
const object = rehearsal.addObject(binding, { port: 1 });
// @ts-expect-error: the section's field is a number
rehearsal.addSection(object, bursts, { start: seconds(0), end: seconds(1) }, { heat: 'high' });
// @ts-expect-error: a time is in ticks
rehearsal.play(1);
