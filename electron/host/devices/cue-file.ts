import {
  appendFileSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Home } from '../home';
import type { CueMark } from './protocol';

const MARK = /^(\S+) (-?\d+) (\S+) (-?\d+)( spent)?$/;

/** A full disk is reported when the show itself can't be saved, and must not hold up a cue. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const lineOf = (plugin: string, { pass, section, start, spent }: CueMark): string =>
  `${plugin} ${pass} ${section} ${start}${spent ? ' spent' : ''}\n`;

/** For a worker: opens the file, and returns how to add a mark to it. */
export function markWriter(path: string, plugin: string): (mark: CueMark) => void {
  attempt(() => mkdirSync(dirname(path), { recursive: true }));
  const file = attempt(() => openSync(path, 'a'));
  return (mark) => void (file !== undefined && attempt(() => writeSync(file, lineOf(plugin, mark))));
}

/**
 * Tells the next host which cues have fired. Workers append to it themselves before they fire, because this
 * host may be busy then, and die before it reads their messages.
 */
export class CueFile {
  /** What the last host left of the passes from `first` to the one that this host carries on, and what it spent since the song was cued. */
  readonly left: (CueMark & { plugin: string })[];
  /** The last host ended without disarming. */
  readonly wasArmed: boolean;
  path: string;

  constructor(
    private readonly home: Home,
    private showPath: string,
    pass: number,
    first = pass,
  ) {
    this.path = this.pathOf(showPath);
    const lines = attempt(() => readFileSync(this.path, 'utf8').split('\n')) ?? [];
    this.wasArmed = lines.lastIndexOf('armed') > lines.lastIndexOf('disarmed');
    const cued = Number(
      lines.findLast((line) => line.startsWith('cued '))?.slice('cued '.length) ?? -Infinity,
    );
    this.left = lines.flatMap((line) => {
      const [, plugin = '', number, section = '', start, spent] = MARK.exec(line) ?? [];
      const mark = { plugin, pass: Math.min(pass, Number(number)), section, start: Number(start) };
      if (spent && Number(number) >= cued) return { ...mark, spent: true as const };
      return Number(number) >= first && Number(number) <= pass ? mark : [];
    });
    // The numbers of later passes will be given out again.
    const kept = this.left.map((mark) => lineOf(mark.plugin, mark)).join('');
    if (lines.length > 0) attempt(() => writeFileSync(this.path, kept));
  }

  noteArmed(armed: boolean): void {
    this.note(armed ? 'armed' : 'disarmed');
  }

  noteCued(pass: number): void {
    this.note(`cued ${pass}`);
  }

  /** After "Save as". */
  follow(showPath: string): void {
    if (showPath === this.showPath) return;
    const before = this.path;
    this.showPath = showPath;
    this.path = this.pathOf(showPath);
    attempt(() => renameSync(before, this.path));
  }

  private note(line: string): void {
    attempt(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, `${line}\n`);
    });
  }

  private pathOf(showPath: string): string {
    return join(this.home.folder('live'), `${this.home.keyOf(showPath)}.cues`);
  }
}
