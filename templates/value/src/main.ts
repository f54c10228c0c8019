import { definePlugin, mixer, z } from '@sequoia/sdk';

// One schema gives a value its TypeScript type, its validation and its control in the inspector.
const level = z.number().min(0).max(1);

export default definePlugin((builder) => {
  // A binding type is a kind of object in the show. With no track playing, its state is the rest state.
  const lamp = builder.registerBinding('lamp', {
    title: 'My plugin',
    model: z.object({ idle: level.default(0) }),
    restState: ({ idle }) => ({ level: idle }),
    armedByDefault: true,
  });

  // A section is a bar on the timeline. Give every field a default, so that a new one can be made.
  const hold = builder.registerSection('hold', {
    model: z.object({ level: level.default(1) }),
    appearance: ({ data }) => ({ label: `${Math.round(data.level * 100)}%` }),
  });

  // A track's template turns its sections into state. `mixer` crossfades those that overlap.
  const levels = builder.registerTrack('levels', {
    title: 'My plugin levels',
    binding: lamp,
    section: hold,
    color: '#e0b04a',
    createTemplate: mixer(['level']),
  });

  // An input is something that the operator does. This one is a slider in the object's inspector.
  const fader = builder.registerInput('fader', { title: 'Fader', binding: lamp, value: level });

  // While a pass is recorded (press R), each move of the fader begins a section in a new take.
  builder.registerTake('pass', {
    binding: lamp,
    tracks: [levels],
    createRecorder: ({ on, take }) => on(fader, (value, at) => take.begin(levels, { level: value }, at)),
  });

  // Tests, the other entries and plugins that build on this one are given these handles.
  return { lamp, levels, fader };
});
