import { createWriteStream, type WriteStream } from 'node:fs';
import { join } from 'node:path';

/** A file for each day of all that devices were sent, or missed. There is none until they are. */
export class SentLog {
  private file: WriteStream | undefined;
  private name = '';

  constructor(private readonly folder: string) {}

  write(line: string): void {
    const name = `${new Date().toISOString().slice(0, 10)}-devices.log`;
    if (name !== this.name) {
      this.file?.end();
      [this.file, this.name] = [undefined, name];
    }
    // A log that can't be written must not stop the show.
    this.file ??= createWriteStream(join(this.folder, name), { flags: 'a' }).on('error', () => {});
    this.file.write(`${line}\n`);
  }

  close(): Promise<void> {
    return new Promise((done) => (this.file ? this.file.end(() => done()) : done()));
  }
}
