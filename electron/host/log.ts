import { createWriteStream, mkdirSync, type WriteStream } from 'node:fs';
import { join } from 'node:path';
import type { LogLine } from '@sequoia/sdk/internal';

const KEPT_LINES = 200;

/** The host's log: a file for each day, and the latest lines for windows. Windows show a notice or an error at once. */
export class Log {
  readonly recent: LogLine[] = [];
  tracing = false;
  private readonly file: WriteStream;

  constructor(
    folder: string,
    private readonly onLine: (line: LogLine) => void,
  ) {
    mkdirSync(folder, { recursive: true });
    this.file = createWriteStream(join(folder, `${new Date().toISOString().slice(0, 10)}.log`), {
      flags: 'a',
    });
    // A log that can't be written must not stop the show; windows still get the lines.
    this.file.on('error', () => {});
  }

  write(level: LogLine['level'], text: string): void {
    if (level === 'trace' && !this.tracing) return;
    const line = { at: new Date().toISOString(), level, text: text.replace(/\s*[\r\n]\s*/g, ' ') };
    if (this.recent.push(line) > KEPT_LINES) this.recent.shift();
    this.file.write(`${line.at} ${level} ${line.text}\n`);
    this.onLine(line);
  }

  close(): Promise<void> {
    return new Promise((done) => this.file.end(() => done()));
  }
}
