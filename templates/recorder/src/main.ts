import { definePlugin, Refusal, template, z } from '@sequoia/sdk';

const mood = z.enum(['calm', 'bright', 'wild']);
const COLORS = { calm: '#5a8fc9', bright: '#e0b04a', wild: '#b56fd0' };

export default definePlugin((builder) => {
  const desk = builder.registerBinding('desk', {
    title: 'My plugin',
    model: z.object({ idle: mood.default('calm') }),
    restState: ({ idle }) => ({ mood: idle }),
    armedByDefault: true,
    // Live state is what the operator has done by hand. It is outside the show and its undo history.
    live: z.object({ held: z.object({ mood, pass: z.number() }).nullable().default(null) }),
    // This runs after the tracks. A mood that was picked by hand wins, until a seek begins another pass.
    resolve({ state, live: { held } }, world) {
      if (held?.pass === world.pass) state.mood = held.mood;
    },
  });

  const spell = builder.registerSection('spell', {
    model: z.object({ mood: mood.default('bright') }),
    appearance: ({ data }) => ({ label: data.mood, color: COLORS[data.mood] }),
  });

  // Moods don't blend, so one section plays at a time. A template writes what the time alone decides.
  const moods = builder.registerTrack('moods', {
    title: 'My plugin moods',
    binding: desk,
    section: spell,
    maxEvalCount: 1,
    createTemplate: template((state, sections) => {
      for (const { data } of sections) state.mood = data.mood;
    }),
  });

  // One input feeds both the live state, through `apply`, and any recorder that listens.
  const pick = builder.registerInput('pick', {
    title: 'Mood',
    binding: desk,
    value: mood,
    apply: (value, _object, world) => ({ held: { mood: value, pass: world.pass } }),
  });

  builder.registerTake('pass', {
    binding: desk,
    tracks: [moods],
    // Called as a pass begins (press R). Each `begin` closes the section before it, and stopping the last.
    createRecorder({ on, take, object }) {
      take.begin(moods, { mood: object.state.mood }, take.start);
      on(pick, (value, at) => take.begin(moods, { mood: value }, at));
    },
  });

  // To give it keys, add `keys: [{ key: 'F9', args: { mood: 'wild' } }]`.
  builder.registerCommand('my-plugin.pick', {
    kind: 'live',
    title: 'My plugin: pick a mood',
    args: z.object({ mood }),
    ask: () => ({ mood: { value: 'bright' } }),
    run(args, { world, input }) {
      const [object] = world.objects(desk);
      if (!object) throw new Refusal('Add a My plugin object to the song first');
      input(pick, object.id, args.mood);
    },
  });

  return { desk, moods, pick };
});
