import { type ActiveSection, beatAt, type EvalTemplate, mixer, type TemplateContext } from '@sequoia/sdk';
import type { Follow, LightCue, LightState } from './model';

const BEATS_PER_SWEEP = 8;

type Cues = readonly ActiveSection<LightCue>[];

/** A section that looks at nothing takes no share, so a track of colours can lie over one of aims. */
function followsOver(below: readonly Follow[], cues: Cues): Follow[] {
  const added = cues.flatMap(({ data: { target, part }, weight }) =>
    target === null ? [] : [{ target, part, weight }],
  );
  const rest = 1 - added.reduce((sum, { weight }) => sum + weight, 0);
  const kept = below.map((follow) => ({ ...follow, weight: follow.weight * rest }));
  return [...kept, ...added].filter(({ weight }) => weight > 1e-9);
}

/** A section with its pulse and its sweep worked out for the moment, and with the cone below it if it has none. */
function onBeat(
  cue: ActiveSection<LightCue>,
  beat: number,
  below: LightState,
): ActiveSection<LightCue & { cone: number; swing: number[] }> {
  const { intensity, pulse, sweep } = cue.data;
  const kick = (1 - (beat - Math.floor(beat))) ** 2;
  const angle = (2 * Math.PI * beat) / BEATS_PER_SWEEP;
  const swing = [sweep * Math.sin(angle), Math.abs(sweep) * Math.cos(angle)];
  const data = {
    ...cue.data,
    intensity: intensity * (1 - pulse * (1 - kick)),
    cone: cue.data.cone ?? below.cone,
    swing,
  };
  return { ...cue, data, section: { ...cue.section, data } };
}

const createMixer = mixer(['color', 'intensity', 'range', 'cone', 'swing']);

export function createCueTemplate(): EvalTemplate<LightCue, LightState> {
  const levels = createMixer();
  let context: TemplateContext<LightState>;
  let cues: Cues = [];
  return {
    initTemplate(given) {
      context = given;
      levels.initTemplate(given);
    },
    setTemplateSource(sections) {
      cues = sections;
    },
    evaluate(from, to, type) {
      if (cues.length === 0) return;
      const { state, world } = context;
      const beat = beatAt(world.song.tempo, to);
      levels.setTemplateSource(
        cues.map((cue) => onBeat(cue, beat, state)),
        type,
      );
      levels.evaluate(from, to, type);
      state.follows = followsOver(state.follows, cues);
    },
  };
}
