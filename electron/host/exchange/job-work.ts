import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EvalType, type Id, type ImportedFile, Refusal, type Show } from '@sequoia/sdk';
import {
  Composer,
  type Format,
  type FormatTable,
  findRig,
  formatsOf,
  type ImportSummary,
  listedCuts,
  messageOf,
  PLUGIN_QUESTION,
  Questions,
  type Registry,
  runDescriber,
  runExporter,
  runImporter,
  type StillsOrder,
  ZERO,
} from '@sequoia/sdk/internal';
import { applyPatches, createDraft, finishDraft, freeze, type Patch } from 'immer';
import { causeOf, refuseUnlessFile } from '../file-errors';
import { ShowDocument } from '../session/show-document';
import { companionPath } from '../storage/media-paths';
import { withCameraTake } from './camera-take';
import { changesBetween, newCues, withNewCameras } from './changes';
import {
  type ChosenFormat,
  type DescribeJob,
  type DrawnStills,
  type ExportJob,
  type ImportJob,
  type JobResults,
  LIMITS,
  type Source,
} from './job';

const LONGEST_NOTE = 1000;

class Notes {
  private readonly texts = new Set<string>();
  private more = 0;

  readonly add = (text: string): void => {
    if (this.texts.size < LIMITS.notes) this.texts.add(String(text).slice(0, LONGEST_NOTE));
    else this.more++;
  };

  get all(): string[] {
    return [...this.texts, ...(this.more > 0 ? [`And ${this.more} more notes`] : [])];
  }
}

function worldOf(registry: Registry, show: Show, song: Id): Composer {
  const world = new Composer(registry);
  world.load(show, song);
  world.evaluate(ZERO, ZERO, EvalType.Jump);
  return world;
}

/** A fault of the disk's is not the plugin's. */
function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(causeOf(error));
  }
}

function fileFrom(source: Source): Omit<ImportedFile, 'text'> {
  if (!('path' in source)) {
    const companion = (name: string): never => {
      throw new Refusal(`it needs ${name} beside it, which a browser doesn't hand over; use Import…`);
    };
    return { ...source, companion };
  }
  let room: number = LIMITS.fileBytes;
  const load = (path: string): Uint8Array => {
    const found = statSync(path);
    refuseUnlessFile(found);
    room -= found.size;
    if (room < 0) throw new Refusal(`it is larger than ${LIMITS.fileBytes / 1e6} MB`);
    return new Uint8Array(readFileSync(path));
  };
  const companion = (name: string): Uint8Array => {
    const path = companionPath(source.path, name);
    if (!path) throw new Refusal(`it needs ${name}, which is outside its folder`);
    if (!existsSync(path)) throw new Refusal(`it needs ${name} beside it`);
    return onDisk(() => load(path));
  };
  return { name: basename(source.path), bytes: onDisk(() => load(source.path)), companion };
}

/** What is checked is what the host will apply, which has been through JSON. */
function applied(before: Show, patches: string, registry: Registry): Show {
  if (patches.length > LIMITS.changeBytes)
    throw new Refusal(`it would add more than ${LIMITS.changeBytes / 1e6} MB to the show`);
  const document = new ShowDocument(before, registry, () => {});
  try {
    document.change((draft) => void applyPatches(draft, JSON.parse(patches) as Patch[]));
  } catch (error) {
    throw new Refusal(`what was read can't go into the show: ${messageOf(error)}`);
  }
  return document.show;
}

function newCuts(before: Composer, after: Composer): Pick<ImportSummary, 'cuts' | 'cutCount'> {
  const same = findRig(before)?.object.take?.id === findRig(after)?.object.take?.id;
  const cuts = same ? [] : listedCuts(after);
  return { cuts: cuts.slice(0, LIMITS.previewedCuts), cutCount: cuts.length };
}

function handlerOf<Table extends FormatTable>(
  registry: Registry,
  table: Table,
  { extension, plugin }: ChosenFormat,
): Format<Table>['handler'] {
  const found = formatsOf(registry, table, extension).find((one) => one.plugin === plugin);
  if (!found) throw new Refusal('its plugin did not load for the job; see the plugin log');
  return found.handler;
}

/** Puts the question of which importer is to read the file, if there are several. Returns whether there are. */
function offerImporters(
  registry: Registry,
  { extension, plugin }: ChosenFormat,
  questions: Questions,
): boolean {
  const choices = formatsOf(registry, 'importers', extension).map((one) => ({
    value: one.plugin,
    label: one.handler.title,
  }));
  if (choices.length > 1)
    questions.ask({ id: PLUGIN_QUESTION, title: 'Read it as', choices, assumed: plugin });
  return choices.length > 1;
}

export async function doImport(job: ImportJob, registry: Registry): Promise<JobResults['import']> {
  const importer = handlerOf(registry, 'importers', job);
  const notes = new Notes();
  const questions = new Questions(job.answers ?? {}, notes.add);
  const before = freeze(job.show, true);
  const world = worldOf(registry, before, job.song);
  const show = createDraft(before) as Show;
  const told = (): Pick<ImportSummary, 'title' | 'notes' | 'questions'> => ({
    title: importer.title,
    notes: notes.all,
    questions: [...questions.put.values()],
  });
  // Another answer may be all that it takes, so the user gets the questions too.
  const stopped = (obstacle: string): JobResults['import'] => ({
    ...told(),
    obstacle,
    changes: [],
    cuts: [],
    cutCount: 0,
    patches: '[]',
  });
  const shared = offerImporters(registry, job, questions);
  try {
    const run = { world, show, newShow: job.newShow === true, questions, note: notes.add };
    await runImporter(importer, fileFrom(job.source), run);
  } catch (error) {
    if (!(error instanceof Refusal) || questions.put.size === 0) throw error;
    return stopped(error.message);
  }
  let patches = '';
  finishDraft(show, (made) => {
    patches = JSON.stringify(made);
  });
  const after = applied(before, patches, registry);
  const changes = changesBetween(before, after, registry);
  if (changes.length === 0) {
    const cause = ['nothing in it would change the show', ...notes.all.slice(0, 3)].join('. ');
    if (shared) return stopped(cause);
    throw new Refusal(cause);
  }
  const then = worldOf(registry, after, job.song);
  const shots = newCuts(world, then);
  const cues = shots.cutCount > 0 ? [] : newCues(world, then, registry, LIMITS.previewedCuts);
  return { ...told(), changes: withNewCameras(changes, world, then), ...shots, cues, patches };
}

export async function doDescribe(job: DescribeJob, registry: Registry): Promise<JobResults['describe']> {
  const importer = handlerOf(registry, 'importers', job);
  const notes = new Notes();
  return { description: await runDescriber(importer, fileFrom(job.source), notes.add), notes: notes.all };
}

export async function doExport(
  job: ExportJob,
  registry: Registry,
  askHost: (order: StillsOrder) => Promise<DrawnStills>,
  advanced: () => Promise<void>,
): Promise<JobResults['export']> {
  const exporter = handlerOf(registry, 'exporters', job);
  const show = withCameraTake(freeze(job.show, true), job.song, job.take, registry);
  const notes = new Notes();
  const files = await runExporter(exporter, worldOf(registry, show, job.song), {
    language: job.language,
    note: notes.add,
    advanced,
    async draw(times, width) {
      const drawn = await askHost({ task: 'stills', times, width });
      drawn.notes.forEach(notes.add);
      return drawn.stills;
    },
  });
  for (const [i, content] of files.entries())
    onDisk(() => writeFileSync(join(job.into, String(i + 1)), content, { flag: 'wx' }));
  return { notes: notes.all, files: files.length };
}
