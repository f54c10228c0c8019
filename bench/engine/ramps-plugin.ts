import {
  type ActiveSection,
  definePlugin,
  type EvalTemplate,
  mixer,
  type TemplateContext,
  type Ticks,
  template,
  z,
} from '@sequoia/sdk';

const unit = z.number().min(0).max(1);
const ends = z.object({ from: unit, to: unit });
type Ends = z.output<typeof ends>;

/** Works out its line when it is given its source. */
class Turn implements EvalTemplate<Ends, { angle: number }> {
  private state = { angle: 0 };
  private playing = false;
  private start = 0;
  private from = 0;
  private slope = 0;

  initTemplate({ state }: TemplateContext<{ angle: number }>): void {
    this.state = state;
  }

  setTemplateSource(sections: readonly ActiveSection<Ends>[]): void {
    const last = sections.at(-1);
    this.playing = last !== undefined;
    if (!last) return;
    this.start = last.section.start;
    this.from = last.data.from;
    this.slope = (last.data.to - last.data.from) / (last.section.end - last.section.start);
  }

  evaluate(_from: Ticks, to: Ticks): void {
    if (this.playing) this.state.angle = this.from + this.slope * (to - this.start);
  }
}

/** Blends over what lies below, by the sections' weights. */
function swell(): EvalTemplate<{ points: [number, number] }, { gain: number }> {
  let state = { gain: 0 };
  let source: readonly ActiveSection<{ points: [number, number] }>[] = [];
  return {
    initTemplate(context) {
      state = context.state;
    },
    setTemplateSource(sections) {
      source = sections;
    },
    evaluate() {
      const below = state.gain;
      for (const { data, section, elapsed, weight } of source) {
        const part = elapsed / (section.end - section.start);
        state.gain += weight * (data.points[0] * (1 - part) + data.points[1] * part - below);
      }
    },
  };
}

/** Four types of object, section, track and template: one for each way that a template can be written. */
export const rampsPlugin = definePlugin((builder) => {
  const lamp = builder.registerBinding('lamp', { restState: () => ({ level: 0 }) });
  const table = builder.registerBinding('table', { restState: () => ({ angle: 0 }) });
  const fogger = builder.registerBinding('fogger', { restState: () => ({ density: 0 }) });
  const speaker = builder.registerBinding('speaker', { restState: () => ({ gain: 0 }) });
  return {
    level: builder.registerTrack('fades', {
      binding: lamp,
      section: builder.registerSection('fade', { model: ends }),
      createTemplate: template((state, sections) => {
        for (const { data, section, elapsed } of sections)
          state.level = data.from + ((data.to - data.from) * elapsed) / (section.end - section.start);
      }),
    }),
    angle: builder.registerTrack('turns', {
      binding: table,
      section: builder.registerSection('turn', { model: ends }),
      createTemplate: () => new Turn(),
    }),
    density: builder.registerTrack('bursts', {
      binding: fogger,
      section: builder.registerSection('burst', { model: z.object({ density: unit.default(0.5) }) }),
      createTemplate: mixer(['density']),
    }),
    gain: builder.registerTrack('swells', {
      binding: speaker,
      section: builder.registerSection('swell', { model: z.object({ points: z.tuple([unit, unit]) }) }),
      createTemplate: swell,
    }),
  };
});
