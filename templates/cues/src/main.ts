import { definePlugin, Refusal, seconds, ticks, z } from '@sequoia/sdk';

export default definePlugin((builder) => {
  // The object that the cues are for. Cues are events, so it has no state.
  const caller = builder.registerBinding('caller', {
    title: 'My plugin',
    restState: () => ({}),
    armedByDefault: true,
  });

  const message = z.string().max(200);
  const cue = builder.registerSection('cue', {
    model: z.object({ message: message.default('Go') }),
    appearance: ({ data }) => ({ label: data.message }),
  });

  // With `oneShot`, each section's start fires once a pass, in forward play alone. A seek, a scrub or a
  // reload fires nothing. Only a driver hears it: see device.ts.
  const cues = builder.registerTrack('cues', {
    title: 'My plugin cues',
    binding: caller,
    section: cue,
    color: '#c98f5a',
    oneShot: true,
  });

  // While a pass is recorded (press R), each call leaves a cue. Its length is only for the eye.
  const call = builder.registerInput('call', { title: 'Call', binding: caller, value: message });
  builder.registerTake('pass', {
    binding: caller,
    tracks: [cues],
    createRecorder: ({ on, take }) =>
      on(call, (text, at) => {
        take.begin(cues, { message: text }, at);
        take.end(cues, ticks(at + seconds(0.5)));
      }),
  });

  // Commands are in the palette and the control API. To give it a key, add `keys: [{ key: 'F9' }]`.
  builder.registerCommand('my-plugin.call', {
    kind: 'live',
    title: 'My plugin: call a cue',
    args: z.object({ message: message.default('Go') }),
    run(args, { world, input }) {
      const [object] = world.objects(caller);
      if (!object) throw new Refusal('Add a My plugin object to the song first');
      input(call, object.id, args.message);
    },
  });

  return { caller, cues, call };
});
