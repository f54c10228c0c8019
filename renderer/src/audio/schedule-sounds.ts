import { type ObjectView, seconds, ticks, toSeconds } from '@sequoia/sdk';
import { type Composer, objectsIn, type Stretch } from '@sequoia/sdk/internal';
import type { Sound, SoundContext, SoundSpan } from '@sequoia/sdk/view';

const FADE_STEP = seconds(0.02);
/** A stretch with the same weight at points this far apart is taken to keep it in between. */
const SURVEY_STEP = seconds(0.1);

/** The part of a span that a nested song plays in, on that song's time, and an output that follows its fades. */
function nestedSound(
  stretch: Stretch,
  span: SoundSpan,
  into: AudioNode,
): { span: SoundSpan; output: AudioNode } {
  const [start, end] = [Math.max(stretch.start, span.from), Math.min(stretch.end, span.to)];
  const heardAt = (time: number): number => span.when + toSeconds(time - span.from) / span.speed;
  let weight = stretch.weightAt(start);
  const output = new GainNode(into.context, { gain: weight });
  output.connect(into);
  for (let time = start; time < end - 1; time += SURVEY_STEP) {
    const until = Math.min(time + SURVEY_STEP, end - 1);
    if (stretch.weightAt(until) === weight) continue;
    output.gain.setValueAtTime(weight, heardAt(time));
    for (let at = time; at < until; ) {
      at = Math.min(at + FADE_STEP, until);
      weight = stretch.weightAt(at);
      output.gain.linearRampToValueAtTime(weight, heardAt(at));
    }
  }
  const from = stretch.timeAt(start);
  const to = ticks(Math.min(stretch.nest.song.length, from + (end - start) * stretch.rate));
  return { span: { from, to, speed: span.speed * stretch.rate, when: heardAt(start) }, output };
}

/** Has each object that makes a sound schedule a span, and then its parts in the nested songs that play forward. */
export function scheduleSounds(
  composer: Composer,
  sounds: ReadonlyMap<string, Sound>,
  span: SoundSpan,
  context: Omit<SoundContext, 'object'>,
  onFault: (object: ObjectView, error: unknown) => void,
): void {
  const schedule = (objects: readonly ObjectView[], part: ReturnType<typeof nestedSound>): void => {
    for (const object of objects) {
      try {
        sounds.get(object.type)?.(part.span, { ...context, object, output: part.output });
      } catch (error) {
        onFault(object, error);
      }
    }
  };
  if (span.to <= span.from) return;
  schedule(composer.allObjects(), { span, output: context.output });
  for (const stretch of composer.nests?.stretches(span.from, span.to) ?? []) {
    if (stretch.rate < 0 || !stretch.nest.audible) continue;
    const objects = objectsIn(composer, stretch.nest, (type) => sounds.has(type));
    if (objects.length > 0) schedule(objects, nestedSound(stretch, span, context.output));
  }
}
