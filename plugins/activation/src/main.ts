import {
  definePlugin,
  type EvalTemplate,
  type Place,
  type TemplateContext,
  type Track,
  type TrackType,
  z,
} from '@sequoia/sdk';

type Presence = Pick<Place, 'visible'>;

export interface ActivationHandles {
  activation: TrackType<object, Presence>;
}

const trackModel = z
  .object({
    after: z.enum(['absent', 'present', 'own-value']).default('absent').meta({
      title: 'Afterwards',
      description: 'From the end of the last section. Its own value is what it would be without this track.',
    }),
  })
  .meta({ description: 'The object is on the stage only during the sections' });

/** Presence has no halfway, so weights are ignored. */
function createTemplate(): EvalTemplate<object, Presence> {
  let context: TemplateContext<Presence>;
  let during = false;
  let measured: Track | undefined;
  /** Undefined for an empty track. */
  let lastEnd: number | undefined;
  return {
    initTemplate(given) {
      context = given;
    },
    setTemplateSource(sections) {
      during = sections.length > 0;
    },
    evaluate(_from, to) {
      const { state, track } = context;
      if (track !== measured) {
        measured = track;
        lastEnd = undefined;
        for (const { end } of Object.values(track.sections)) lastEnd = Math.max(lastEnd ?? end, end);
      }
      if (lastEnd === undefined) return;
      const { after } = track.data as z.output<typeof trackModel>;
      if (during || to < lastEnd) state.visible = during;
      else if (after !== 'own-value') state.visible = after === 'present';
    },
  };
}

export default definePlugin((builder): ActivationHandles => {
  const present = builder.registerSection<object>('present', { title: 'Present' });

  const activation = builder.registerSharedTrack('activation', {
    title: 'Activation',
    model: trackModel,
    section: present,
    color: '#86c5d8',
    fits: (state): state is Presence => 'visible' in state && typeof state.visible === 'boolean',
    createTemplate,
  });

  return { activation };
});
