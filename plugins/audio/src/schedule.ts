import { type Section, type SectionIndex, ticks, toSeconds } from '@sequoia/sdk';
import type { SoundContext, SoundSpan } from '@sequoia/sdk/view';
import { envelope, soundingIn, soundsUntil } from './envelope';
import type { AudioHandles } from './main';
import type { Clip, MusicState } from './model';

type Context = SoundContext<unknown, MusicState>;

/** Starts the part of a clip that a span covers, to the sample. */
function scheduleClip(
  index: SectionIndex<Clip>,
  clip: Section<Clip>,
  span: SoundSpan,
  context: Context,
): void {
  const { object, audio, media, output, play } = context;
  const buffer = media.audio(clip.data.media);
  if (!buffer) return;
  const { loop } = clip.data;
  const origin = clip.start - (clip.offset ?? 0);
  // A clip that was slipped or trimmed to before its file's start begins with silence, unless it loops.
  const start = Math.max(clip.start, span.from, loop ? -Infinity : origin);
  const end = Math.min(soundsUntil(index, clip), span.to);
  if (end <= start) return;
  const when = (time: number): number => span.when + toSeconds(time - span.from) / span.speed;

  // The gain is read from the state, so that what is heard is what the composer evaluates.
  const gainAt = (time: number): number =>
    object.stateAt(ticks(time)).playing.find(({ section }) => section === clip.id)?.gain ?? 0;
  const fader = new GainNode(audio, { gain: gainAt(start) });
  for (const [time, gain] of envelope(index, start, end, gainAt)) {
    if (time === start) fader.gain.setValueAtTime(gain, when(time));
    else fader.gain.linearRampToValueAtTime(gain, when(time));
  }
  // A later `stop`, as the window abandons the span, replaces the one below.
  fader.gain.setValueAtTime(0, when(end));

  const source = new AudioBufferSourceNode(audio, { buffer, loop, playbackRate: span.speed });
  source.connect(fader).connect(output);
  const into = toSeconds(start - origin);
  const offset = loop ? into - Math.floor(into / buffer.duration) * buffer.duration : into;
  // Long enough whether a looping source counts it in the file's time or in the context's.
  play(source, when(start), offset, toSeconds(end - start) / Math.min(1, span.speed));
  source.stop(when(end));
}

export function scheduleMusic({ clips }: AudioHandles, span: SoundSpan, context: Context): void {
  for (const index of context.object.allSections(clips)) {
    for (const clip of soundingIn(index, span.from, span.to)) scheduleClip(index, clip, span, context);
  }
}
