import { Refusal, type Section, type Sequence, sectionIndex, toSeconds } from '@sequoia/sdk';
import type { MediaAccess, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import type { AudioHandles } from '../main';
import type { Clip } from '../model';
import { findTempo, type NoTempo, SHORTEST_SECONDS } from './find-tempo';
import { pause, runInSlices } from './slices';

const LOADING_POLL_MS = 50;

const REASONS: Record<NoTempo, string> = {
  short: `The music is too short to find a tempo in; it takes ${SHORTEST_SECONDS} seconds`,
  silent: 'The music is silent, so it has no tempo',
  unsteady: 'The music has no one steady beat; tap or type the tempo instead',
};

/** The clip that starts first, even on a muted track. */
function firstClip(song: Sequence, { clips }: AudioHandles): Section<Clip> | undefined {
  return song.bindings
    .flatMap((binding) => binding.tracks.filter((track) => track.type === clips.id))
    .flatMap((track) => sectionIndex(track).sections.slice(0, 1) as Section<Clip>[])
    .sort((a, b) => a.start - b.start)[0];
}

async function decoded(media: MediaAccess, { data }: Section<Clip>, check: () => void): Promise<AudioBuffer> {
  for (;;) {
    const buffer = media.audio(data.media);
    if (buffer) return buffer;
    const problem = media.problem(data.media);
    if (problem) throw new Refusal(problem);
    await pause(LOADING_POLL_MS);
    check();
  }
}

/** The part of a file that a clip plays. */
function playedPart(buffer: AudioBuffer, clip: Section<Clip>): Float32Array[] {
  const offset = clip.offset ?? 0;
  const sampleAt = (time: number): number => Math.max(0, Math.round(toSeconds(time) * buffer.sampleRate));
  return Array.from({ length: buffer.numberOfChannels }, (_, channel) =>
    buffer.getChannelData(channel).subarray(sampleAt(offset), sampleAt(offset + clip.end - clip.start)),
  );
}

async function detect(handles: AudioHandles, { world, media, run, notify }: ViewContext): Promise<void> {
  const clip = firstClip(world.song, handles);
  if (!clip) throw new Refusal('This song has no music to find a tempo in; add a sound file first');
  // Cuts and markers may come and go meanwhile: they neither bear on the result nor are overwritten by it.
  const basis = (): string =>
    JSON.stringify([world.song.id, world.song.tempo, firstClip(world.song, handles)]);
  const original = basis();
  const check = (): void => {
    if (basis() !== original)
      throw new Refusal('The song changed while its tempo was being detected, so nothing was set');
  };

  notify('Listening for the tempo…');
  const buffer = await decoded(media, clip, check);
  const found = await runInSlices(findTempo(playedPart(buffer, clip), buffer.sampleRate), check);
  check();
  if (typeof found === 'string') throw new Refusal(REASONS[found]);

  const downbeat = toSeconds(clip.start - Math.min(0, clip.offset ?? 0)) + found.downbeat;
  if (!(await run('tempo.set', { bpm: found.bpm, downbeat: `${downbeat.toFixed(3)}s` }))) return;
  notify(`${Number(found.bpm.toFixed(2))} bpm, first downbeat at ${downbeat.toFixed(2)} s`);
  if (found.beatsPerBar === 3 && world.song.tempo[0].beatsPerBar !== 3)
    notify('It sounds like 3 beats to the bar; if so, change the metre');
}

export function detectTempoCommand(handles: AudioHandles): ViewCommand {
  let busy = false;
  return {
    title: 'Detect the tempo',
    keys: [{ key: 'Alt+B' }],
    async run(_, context) {
      if (busy) throw new Refusal('The tempo is already being detected');
      busy = true;
      try {
        await detect(handles, context);
      } finally {
        busy = false;
      }
    },
  };
}
