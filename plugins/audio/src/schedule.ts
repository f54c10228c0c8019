import { type Section, toSeconds } from '@sequoia/sdk';
import type { SoundContext, SoundSpan } from '@sequoia/sdk/view';
import type { AudioHandles, Clip } from './main';

/** Starts the part of a clip that a span covers, to the sample. */
function scheduleClip(
  clip: Section<Clip>,
  span: SoundSpan,
  { audio, media, output, play }: SoundContext,
): void {
  const buffer = media.audio(clip.data.media);
  if (!buffer) return;
  // A clip that was slipped or trimmed to before its file's start begins with silence.
  const start = Math.max(clip.start, clip.start - (clip.offset ?? 0), span.from);
  const end = Math.min(clip.end, span.to);
  if (end <= start) return;
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: span.speed });
  source.connect(new GainNode(audio, { gain: clip.data.gain })).connect(output);
  const offset = toSeconds(start - clip.start + (clip.offset ?? 0));
  play(source, span.when + toSeconds(start - span.from) / span.speed, offset, toSeconds(end - start));
}

export function scheduleMusic({ clips }: AudioHandles, span: SoundSpan, context: SoundContext): void {
  for (const index of context.object.allSections(clips)) {
    for (const clip of index.between(span.from, span.to)) scheduleClip(clip, span, context);
  }
}
