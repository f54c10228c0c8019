import type { SourceProblem, StudioChange, StudioFile, StudioListing } from '@sequoia/sdk/internal';
import { Cell } from '../replica/signal';
import { type Draft, KeptWork } from './kept-work';
import { studioLink } from './studio-link';

const BOM = '\uFEFF';
const plain = (text: string | undefined): string | undefined => text?.replace(/^\uFEFF|\r/g, '');
const isWithin = (path: string, parent: string): boolean => `${path}/`.startsWith(`${parent}/`);

/** A path that begins with a slash is a file of declarations, which is shown and can't be changed. */
export const isOutside = (path: string): boolean => path.startsWith('/');

/** One plugin's files as the studio has them: what is on disk, what isn't saved yet, and what is open. */
export class Project {
  /** Ticks whenever anything below changes. */
  readonly revision = new Cell(0);
  readonly typeErrors = new Cell<readonly SourceProblem[]>([]);
  listing: StudioListing | undefined;
  active: string | null;
  /** False while unsaved text would not outlast the page. */
  kept = true;
  saving: readonly string[] = [];
  private opened: string[];
  private drafts: Map<string, Draft>;
  private readonly work: KeptWork;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(readonly folder: string) {
    this.work = new KeptWork(folder);
    const { drafts, tabs, active } = this.work.initial;
    this.drafts = new Map(drafts);
    this.opened = tabs;
    this.active = active;
  }

  /** With those that are gone from the disk and have unsaved text. */
  get paths(): string[] {
    return [...new Set([...(this.listing?.files ?? []).map(({ path }) => path), ...this.unsaved])];
  }

  get unsaved(): string[] {
    return [...this.drafts.keys()];
  }

  /** Unsaved text is never out of sight. */
  get tabs(): string[] {
    return [...new Set([...this.opened, ...this.unsaved])];
  }

  onDisk(path: string): StudioFile | undefined {
    return this.listing?.files.find((file) => file.path === path);
  }

  textOf(path: string): string | undefined {
    return (this.drafts.get(path) ?? this.onDisk(path))?.text?.replace(/^\uFEFF/, '');
  }

  /** Whether the file was changed or deleted on disk after its unsaved text was begun. */
  isOvertaken(path: string): boolean {
    const draft = this.drafts.get(path);
    return draft !== undefined && draft.base !== (this.onDisk(path)?.hash ?? null);
  }

  show(path: string): void {
    if (!this.opened.includes(path)) this.opened.push(path);
    this.active = path;
    this.changed();
  }

  /** Drops the file's unsaved text, if it has any. */
  close(path: string): void {
    const { tabs } = this;
    const at = tabs.indexOf(path);
    if (this.active === path) this.active = tabs[at + 1] ?? tabs[at - 1] ?? null;
    this.opened = this.opened.filter((one) => one !== path);
    this.discard(path);
  }

  edit(path: string, text: string): void {
    const file = this.onDisk(path);
    const { base } = this.drafts.get(path) ?? { base: file?.hash ?? null };
    // While a save is under way, what is on disk is about to be something else.
    if (plain(text) === plain(file?.text) && !this.saving.includes(path)) this.drafts.delete(path);
    else this.drafts.set(path, { text: file?.text?.startsWith(BOM) ? BOM + text : text, base });
    this.changed();
  }

  discard(path: string): void {
    this.drafts.delete(path);
    this.changed();
  }

  /** Looks at the disk again. */
  follow(): Promise<void> {
    return this.inTurn(() => studioLink.files(this.folder));
  }

  /** Refused if another program has changed one of the files, unless it is to go `over` that. */
  save(paths: readonly string[], over = false): Promise<void> {
    return this.inTurn(async () => {
      const files = [...this.drafts]
        .filter(([path]) => paths.includes(path))
        .map(([path, { text, base }]) =>
          over ? { path, text, base: this.onDisk(path)?.hash ?? null, keepCopy: true } : { path, text, base },
        );
      if (files.length === 0) return this.listing;
      this.saving = paths;
      this.changed();
      const listing = await this.change({ action: 'write', files }).finally(() => {
        this.saving = [];
        this.changed();
      });
      // What was typed meanwhile now follows on from what was saved.
      for (const { path, text, hash = null } of listing.files) {
        const draft = this.drafts.get(path);
        if (draft && files.some((sent) => sent.path === path && sent.text === text))
          this.drafts.set(path, { ...draft, base: hash });
      }
      return listing;
    });
  }

  async create(path: string): Promise<void> {
    await this.inTurn(() => this.change({ action: 'write', files: [{ path, text: '', base: null }] }));
    this.show(path);
  }

  /** Of a file or a folder. Tabs and unsaved text go with it. */
  rename(from: string, to: string): Promise<void> {
    const moved = (path: string): string => (isWithin(path, from) ? to + path.slice(from.length) : path);
    return this.inTurn(async () => {
      const hidden = this.unsaved.find((path) => isWithin(path, to) && !this.onDisk(path));
      if (hidden) throw new Error(`${hidden} is already there`);
      const listing = await this.change({ action: 'rename', from, to });
      this.drafts = new Map([...this.drafts].map(([path, draft]) => [moved(path), draft]));
      this.opened = this.opened.map(moved);
      this.active &&= moved(this.active);
      return listing;
    });
  }

  remove(path: string): Promise<void> {
    return this.inTurn(async () => {
      const unsaved = [...this.drafts]
        .filter(([one]) => isWithin(one, path))
        .map(([one, { text }]) => ({ path: one, text }));
      const listing = await this.change({ action: 'delete', path, unsaved });
      for (const file of unsaved) this.drafts.delete(file.path);
      return listing;
    });
  }

  private change(change: StudioChange): Promise<StudioListing> {
    return studioLink.change(this.folder, change);
  }

  /** One request at a time, so that the studio's own save is never taken for another program's. */
  private inTurn(work: () => Promise<StudioListing | undefined>): Promise<void> {
    const done = this.turn.then(work).then((listing) => listing && this.accept(listing));
    this.turn = done.catch(() => {});
    return done;
  }

  private accept(listing: StudioListing): void {
    const isFirst = !this.listing;
    this.listing = listing;
    for (const [path, { text }] of this.drafts)
      if (plain(text) === plain(this.onDisk(path)?.text)) this.drafts.delete(path);
    const { paths } = this;
    this.opened = this.opened.filter((path) => paths.includes(path) || (isOutside(path) && !isFirst));
    if (isFirst && this.tabs.length === 0)
      this.opened = [this.mainEntry()].filter((path) => paths.includes(path));
    if (!this.tabs.includes(this.active ?? '')) this.active = this.tabs.at(-1) ?? null;
    this.changed();
  }

  private mainEntry(): string {
    try {
      const main = String(JSON.parse(this.textOf('package.json') ?? '').sequoia.main).replace(/^\.\//, '');
      return this.onDisk(main) ? main : 'package.json';
    } catch {
      return 'package.json';
    }
  }

  private changed(): void {
    this.kept = this.work.keep(this.drafts, this.opened, this.active);
    this.revision.set(this.revision.value + 1);
  }
}

const projects = new Map<string, Project>();

/** A project lasts as long as the page, whether or not the studio is shown. */
export function projectIn(folder: string): Project {
  const project = projects.get(folder) ?? new Project(folder);
  projects.set(folder, project);
  return project;
}
