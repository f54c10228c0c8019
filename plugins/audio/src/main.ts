import {
  type BindingType,
  createBinding,
  createSection,
  createTrack,
  definePlugin,
  frameAt,
  frames,
  Refusal,
  type TrackType,
  template,
  ticks,
  toSeconds,
  z,
} from '@sequoia/sdk';

const clipModel = z.object({
  media: z.string().meta({ title: 'File', format: 'file' }),
  gain: z.number().min(0).max(2).default(1).meta({ title: 'Gain' }),
});

export type Clip = z.output<typeof clipModel>;

interface MusicState {
  /** What is sounding, and how many seconds into its file. */
  playing: readonly { media: string; seconds: number; gain: number }[];
}

export interface AudioHandles {
  music: BindingType<object, MusicState, undefined>;
  clips: TrackType<Clip, MusicState>;
}

const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

export default definePlugin((builder): AudioHandles => {
  const music = builder.registerBinding('music', {
    title: 'Music',
    restState: (): MusicState => ({ playing: [] }),
  });

  const clips = builder.registerTrack('clips', {
    title: 'Music',
    binding: music,
    color: '#7f8cbd',
    section: builder.registerSection('clip', {
      title: 'Sound',
      model: clipModel,
      appearance: ({ data }, _, world) => ({
        label: fileName(
          world.show.media.find((media) => media.id === data.media)?.path ?? world.t('No file'),
        ),
      }),
      choices: (field, _, { show }) =>
        field === 'media'
          ? show.media.map(({ id, path }) => ({ value: id, label: fileName(path) }))
          : undefined,
    }),
    createTemplate: template<Clip, MusicState>((state, sections) => {
      const sounding = sections.map(({ data, elapsed, weight }) => ({
        media: data.media,
        seconds: toSeconds(elapsed),
        gain: data.gain * weight,
      }));
      state.playing = [...state.playing, ...sounding];
    }),
  });

  builder.registerMediaHandler({
    // What Chromium decodes. It has no AIFF.
    extensions: ['wav', 'mp3', 'm4a', 'aac', 'flac', 'ogg', 'oga', 'opus'],
    makesSongs: true,
    place({ id, name, duration }, { song, at }) {
      if (!duration) throw new Refusal('no sound can be read from it; it is empty, damaged or not audio');
      const used = song.bindings
        .flatMap(({ tracks, takes }) => [...tracks, ...takes.flatMap((take) => take.tracks)])
        .filter((track) => Object.keys(track.sections).length > 0);
      const isMusic = !used.some((track) => track.type === clips.id);
      const start = isMusic ? ticks(0) : at;
      const clip = createSection(clips, { start, end: ticks(start + duration) }, { media: id });
      const track = { ...createTrack(clips, [clip]), ...(!isMusic && { name }) };
      const binding = song.bindings.find((one) => one.type === music.id);
      if (binding) binding.tracks.push(track);
      else song.bindings.unshift(createBinding(music, { tracks: [track] }));
      if (!isMusic) return;
      const length = frames(frameAt(duration - 1, song.rate) + 1, song.rate);
      if (used.length === 0) song.name = name;
      if (used.length === 0 || length > song.length) song.length = length;
    },
  });

  return { music, clips };
});
