import type { CustomBuilder, ImportContext, ImportedFile } from '@sequoia/sdk';
import type { LyricTypes } from '../model';
import type { LyricCue, Note } from './cue';

/** For an importer of any format: makes cues, in time order, a new take of lyrics that is named for the file. */
export type AddLyrics = (
  file: ImportedFile,
  cues: readonly LyricCue[],
  context: ImportContext,
) => Promise<void>;

const srtCues = async (file: ImportedFile, note: Note): Promise<LyricCue[]> =>
  (await import('./read-srt')).readSrt(file.text(), note);

const lrcCues = async (file: ImportedFile, note: Note): Promise<LyricCue[]> =>
  (await import('./read-lrc')).readLrc(file.text(), note);

export function registerFormats(builder: CustomBuilder, types: LyricTypes): AddLyrics {
  const add: AddLyrics = async (file, cues, context) =>
    (await import('./add-lyrics')).addLyrics(file.name, cues, context, types);

  builder.registerImporter({
    title: 'SRT subtitles',
    extensions: ['srt'],
    async read(file, context) {
      const { fromSongStart } = await import('./from-song-start');
      await add(file, fromSongStart(await srtCues(file, context.note), context), context);
    },
    describe: async (file, { note }) => ({ kind: 'srt', cues: await srtCues(file, note) }),
  });
  builder.registerImporter({
    title: 'LRC lyrics',
    extensions: ['lrc'],
    read: async (file, context) => add(file, await lrcCues(file, context.note), context),
    describe: async (file, { note }) => ({ kind: 'lrc', cues: await lrcCues(file, note) }),
  });
  builder.registerExporter({
    title: 'SRT subtitles',
    extension: 'srt',
    write: async (context) => (await import('./write-srt')).writeSrt(context, types),
  });
  return add;
}
