import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { EvalType, type Id, Refusal, type Show } from '@sequoia/sdk';
import { Composer, messageOf, type Registry, ZERO } from '@sequoia/sdk/internal';
import { applyPatches, createDraft, finishDraft, freeze, type Patch, produce } from 'immer';
import { bindingOf, choose, rigOf } from '../commands/lookup';
import { causeOf } from '../file-errors';
import { songIn } from '../session/recording-pass';
import { ShowDocument } from '../session/show-document';
import { changesBetween } from './changes';
import { decodeText } from './decode-text';
import { type ExportJob, type ImportJob, type JobResults, LIMITS, type Source } from './job';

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

function fileFrom(source: Source): { name: string; bytes: Uint8Array } {
  if (!('path' in source)) return source;
  return onDisk(() => {
    const found = statSync(source.path);
    if (!found.isFile()) throw new Refusal(found.isDirectory() ? 'it is a folder' : 'it is not a file');
    if (found.size > LIMITS.fileBytes) throw new Refusal(`it is larger than ${LIMITS.fileBytes / 1e6} MB`);
    return { name: basename(source.path), bytes: new Uint8Array(readFileSync(source.path)) };
  });
}

export async function doImport(job: ImportJob, registry: Registry): Promise<JobResults['import']> {
  const importer = registry.importers.get(job.extension);
  if (!importer) throw new Refusal('its plugin did not load for the job; see the plugin log');
  const file = fileFrom(job.source);
  const notes = new Notes();
  const before = freeze(job.show, true);
  const show = createDraft(before) as Show;
  await importer.read(
    { ...file, text: () => decodeText(file.bytes, notes.add) },
    { world: worldOf(registry, before, job.song), show, song: songIn(show, job.song), note: notes.add },
  );
  let patches = '';
  finishDraft(show, (made) => {
    patches = JSON.stringify(made);
  });
  if (patches.length > LIMITS.changeBytes)
    throw new Refusal(`it would add more than ${LIMITS.changeBytes / 1e6} MB to the show`);
  // What is checked is what the host will apply, which has been through JSON.
  const document = new ShowDocument(before, registry, () => {});
  try {
    document.change((draft) => void applyPatches(draft, JSON.parse(patches) as Patch[]));
  } catch (error) {
    throw new Refusal(`what was read can't go into the show: ${messageOf(error)}`);
  }
  const changes = changesBetween(before, document.show, registry);
  if (changes.length === 0)
    throw new Refusal(['nothing in it would change the show', ...notes.all.slice(0, 3)].join('. '));
  return { title: importer.title, changes, notes: notes.all, patches };
}

export async function doExport(job: ExportJob, registry: Registry): Promise<JobResults['export']> {
  const exporter = registry.exporters.get(job.extension);
  if (!exporter) throw new Refusal('its plugin did not load for the job; see the plugin log');
  const { take } = job;
  const show = produce(freeze(job.show, true), (draft: Show) => {
    if (take === undefined) return;
    const binding = bindingOf(songIn(draft, job.song), rigOf(worldOf(registry, job.show, job.song)).object);
    binding.activeTake = choose(binding.takes, take, 'take').id;
  });
  const notes = new Notes();
  const content = await exporter.write({ world: worldOf(registry, show, job.song), note: notes.add });
  if (typeof content !== 'string' && !(content instanceof Uint8Array))
    throw new Error('its write has to return a string or a Uint8Array');
  onDisk(() => writeFileSync(job.into, content, { flag: 'wx' }));
  return { notes: notes.all };
}
