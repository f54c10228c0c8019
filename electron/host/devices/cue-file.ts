import { closeSync, mkdirSync, openSync, readFileSync, renameSync, truncateSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Home } from '../home';
import type { CueMark } from './protocol';

const MARK = /^(\S+) (-?\d+) (\S+) (-?\d+)$/;

/** A full disk is reported when the show itself can't be saved, and must not hold up a cue. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function append(file: number | undefined, line: string): void {
  if (file !== undefined) attempt(() => writeSync(file, `${line}\n`));
}

export function appendMark(file: number | undefined, plugin: string, mark: CueMark): void {
  append(file, `${plugin} ${mark.pass} ${mark.section} ${mark.start}`);
}

/**
 * Tells the next host which cues have fired. Workers append to it themselves before they fire, because this
 * host may be busy then, and die before it reads their messages.
 */
export class CueFile {
  /** What the last host left of the pass that this one carries on. */
  readonly left: (CueMark & { plugin: string })[];
  /** The last host ended without disarming. */
  readonly wasArmed: boolean;
  private path: string;
  private descriptor: number | undefined;

  constructor(
    private readonly home: Home,
    private showPath: string,
    pass: number,
  ) {
    this.path = this.pathOf(showPath);
    const lines = attempt(() => readFileSync(this.path, 'utf8').split('\n')) ?? [];
    this.wasArmed = lines.lastIndexOf('armed') > lines.lastIndexOf('disarmed');
    this.left = lines.flatMap((line) => {
      const [, plugin = '', number, section = '', start] = MARK.exec(line) ?? [];
      return Number(number) === pass ? { plugin, pass, section, start: Number(start) } : [];
    });
    if (lines.length === 0) return;
    // The numbers of later passes will be given out again.
    attempt(() => truncateSync(this.path));
    for (const mark of this.left) appendMark(this.open(), mark.plugin, mark);
  }

  /** A show without devices never has the file. */
  open(): number | undefined {
    this.descriptor ??= attempt(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      return openSync(this.path, 'a');
    });
    return this.descriptor;
  }

  noteArmed(armed: boolean): void {
    append(this.open(), armed ? 'armed' : 'disarmed');
  }

  /** After "Save as". */
  follow(showPath: string): void {
    if (showPath === this.showPath) return;
    const before = this.path;
    this.showPath = showPath;
    this.path = this.pathOf(showPath);
    attempt(() => renameSync(before, this.path));
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private pathOf(showPath: string): string {
    return join(this.home.folder('live'), `${this.home.keyOf(showPath)}.cues`);
  }
}
