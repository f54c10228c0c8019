import {
  type BindingType,
  createBinding,
  createSection,
  createTrack,
  definePlugin,
  frameAt,
  frames,
  mediaName,
  Refusal,
  type TrackType,
  template,
  ticks,
  toSeconds,
  type z,
} from '@sequoia/sdk';
import { type Clip, clipModel, gainAt, type MusicState, trackModel } from './model';
import { SOUNDS, soundChoices } from './sound-files';

export { secondsInto } from './seconds-into';
export { soundChoices } from './sound-files';

export interface AudioHandles {
  music: BindingType<object, MusicState, undefined>;
  clips: TrackType<Clip, MusicState>;
}

export default definePlugin((builder): AudioHandles => {
  const music = builder.registerBinding('music', {
    title: 'Music',
    restState: (): MusicState => ({ playing: [] }),
  });

  const clips = builder.registerTrack('clips', {
    title: 'Music',
    binding: music,
    color: '#7f8cbd',
    model: trackModel,
    covers: () => false,
    section: builder.registerSection('clip', {
      title: 'Sound',
      model: clipModel,
      appearance: ({ data }, _, world) => ({
        label: mediaName(world.show, data.media) ?? world.t('No file'),
      }),
      choices: (field, _, { show }) => (field === 'media' ? soundChoices(show) : undefined),
    }),
    createTemplate: template<Clip, MusicState>((state, sections, { track }) => {
      const { gain } = track.data as z.output<typeof trackModel>;
      const sounding = sections.map(({ id, data, elapsed, weight }) => ({
        section: id,
        media: data.media,
        seconds: toSeconds(elapsed),
        gain: gain * gainAt(data, weight),
      }));
      state.playing = [...state.playing, ...sounding];
    }),
  });

  builder.registerMediaHandler({
    extensions: SOUNDS,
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
