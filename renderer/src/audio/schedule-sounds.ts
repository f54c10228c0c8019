import { seconds, ticks, toSeconds } from '@sequoia/sdk';
import type { Stretch } from '@sequoia/sdk/internal';
import type { SoundSpan } from '@sequoia/sdk/view';

const FADE_STEP = seconds(0.02);
/** A stretch with the same weight at points this far apart is taken to keep it in between. */
const SURVEY_STEP = seconds(0.1);

/** The part of a span that a nested song plays in, on that song's time, and an output that follows its fades. */
export function nestedSound(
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
