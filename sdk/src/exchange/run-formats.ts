import { listedCuts } from '../cuts/listed-cuts';
import type { Composer } from '../evaluate/composer';
import { allTracks, type Sequence, type Show } from '../model/show';
import type { Exporter, ImportedFile, Importer } from '../plugin/exchange';
import { Refusal } from '../refusal';
import { addTake, type TakeSite } from './add-take';
import { decodeText } from './decode-text';
import type { Questions } from './questions';
import { type DrawStills, limitedStills } from './stills';

function isEmpty({ markers, bindings }: Sequence): boolean {
  const tracks = bindings.flatMap(allTracks);
  return markers.length === 0 && tracks.every(({ sections }) => Object.keys(sections).length === 0);
}

interface ImportRun {
  world: Composer;
  /** A draft of the world's show. */
  show: Show;
  newShow: boolean;
  questions: Questions;
  note(text: string): void;
}

/** Has an importer read a file into the world's song. */
export async function runImporter(
  importer: Importer,
  file: Omit<ImportedFile, 'text'>,
  run: ImportRun,
): Promise<void> {
  const { world, show, questions, note } = run;
  const song = show.songs.find(({ id }) => id === world.song.id);
  if (!song) throw new Refusal('the song is no longer in the show');
  const site: TakeSite = { ...run, song, emptySong: isEmpty(world.song) };
  const { emptySong } = site;
  await importer.read(
    { ...file, text: () => decodeText(file.bytes, note) },
    {
      world,
      show,
      song,
      emptySong,
      note,
      ask: (question) => questions.ask(question),
      askRate: (question) => questions.askRate(question, emptySong ? undefined : world.song),
      addTake(take) {
        addTake({ ...take, name: take.name?.trim() || file.name.replace(/(.)\.[^.]*$/, '$1') }, site);
        site.emptySong = site.newShow = false;
      },
    },
  );
}

/** What an importer says of a file, as plain JSON. */
export async function runDescriber(
  importer: Importer,
  file: Omit<ImportedFile, 'text'>,
  note: (text: string) => void,
): Promise<Record<string, unknown>> {
  const described = await importer.describe?.(
    { ...file, text: () => decodeText(file.bytes, note) },
    { note },
  );
  return JSON.parse(JSON.stringify(described ?? {}));
}

interface ExportRun {
  language: string;
  draw: DrawStills;
  /** Called for each further tenth of the work that is done. */
  advanced?(): Promise<void>;
  note(text: string): void;
}

/** The contents of each file that an exporter makes of the world's song. */
export async function runExporter(
  exporter: Exporter,
  world: Composer,
  { note, language, draw, advanced }: ExportRun,
): Promise<(string | Uint8Array)[]> {
  let tenths = 0;
  const written = await exporter.write({
    world,
    note,
    language,
    stills: limitedStills(draw, note),
    async progress(done) {
      const reached = Math.min(9, Math.floor(done * 10));
      if (!(reached > tenths)) return;
      tenths = reached;
      await advanced?.();
    },
    cuts() {
      const cuts = listedCuts(world);
      if (cuts.length === 0)
        throw new Refusal(`${world.song.name} has no shots; record or import a take first`);
      return cuts;
    },
  });
  const parts = [written].flat();
  if (parts.length === 0 || !parts.every((part) => typeof part === 'string' || part instanceof Uint8Array))
    throw new Error('its write has to return a string or a Uint8Array, or a list of them');
  return parts;
}
