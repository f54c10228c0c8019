import { type ActiveSection, definePlugin, seconds, type TrackType, template } from '@sequoia/sdk';
import { type AddLyrics, registerFormats } from './formats/register';
import {
  type Layer,
  type LowerThird,
  type Lyric,
  type LyricTypes,
  lowerThirdModel,
  lyricModel,
  type TitlesState,
  titlesModel,
} from './model';

export interface TextHandles extends LyricTypes {
  lowerThirds: TrackType<LowerThird, TitlesState>;
  addLyrics: AddLyrics;
}

const layerOf = <Data>(sections: readonly ActiveSection<Data>[]): Layer<Data> =>
  sections.map(({ data, weight }) => ({ ...data, weight }));

const oneLine = (...texts: string[]): string =>
  texts
    .flatMap((text) => text.split(/[\r\n]+/))
    .filter(Boolean)
    .join(' / ');

export default definePlugin((builder): TextHandles => {
  const titles = builder.registerBinding('titles', {
    title: 'Titles',
    model: titlesModel,
    restState: ({ opacity }): TitlesState => ({ opacity, lyrics: [], lowerThirds: [] }),
  });

  // First, so that it is the track that a new Titles object comes with.
  const lowerThirds = builder.registerTrack('lower-thirds', {
    title: 'Lower thirds',
    binding: titles,
    color: '#d9b8e6',
    covers: () => false,
    section: builder.registerSection('lower-third', {
      title: 'Lower third',
      model: lowerThirdModel,
      ease: seconds(0.6),
      appearance: ({ data }) => ({ label: oneLine(data.name, data.detail) }),
    }),
    createTemplate: template<LowerThird, TitlesState>((state, sections) => {
      state.lowerThirds = [...state.lowerThirds, layerOf(sections)];
    }),
  });

  const lyrics = builder.registerTrack('lyrics', {
    title: 'Lyrics',
    binding: titles,
    color: '#e6d9a8',
    covers: () => false,
    section: builder.registerSection('lyric', {
      title: 'Lyric',
      model: lyricModel,
      ease: seconds(0.2),
      appearance: ({ data }) => ({ label: oneLine(data.text) }),
    }),
    createTemplate: template<Lyric, TitlesState>((state, sections) => {
      state.lyrics = [...state.lyrics, layerOf(sections)];
    }),
  });

  const take = builder.registerTake('take', { title: 'Lyrics take', binding: titles, tracks: [lyrics] });
  const addLyrics = registerFormats(builder, { titles, lyrics, take });

  return { titles, lyrics, lowerThirds, take, addLyrics };
});
