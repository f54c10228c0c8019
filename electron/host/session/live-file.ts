import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ticks, z } from '@sequoia/sdk';
import writeFileAtomic from 'write-file-atomic';
import type { Home } from '../home';
import { pulseSchema } from '../show-mode/recovery';

const time = z.int().min(0).transform(ticks);

const schema = z.object({
  live: z
    .object({
      objects: z.record(z.string(), z.unknown()).default({}),
      armed: z.record(z.string(), z.boolean()).default({}),
      marks: z.record(z.string(), z.object({ in: time.optional(), out: time.optional() })).default({}),
      countIn: z.int().min(0).default(1),
      showMode: z.object({ pass: z.int() }).optional(),
    })
    .prefault({}),
  song: z.string().optional(),
  position: z.int().default(0),
  pass: z.int().default(0),
  /** The pass and the clock that the live state's stamps go by, where a rewind has moved them. */
  seen: z.int().optional(),
  behind: z.int().default(0),
  pulse: pulseSchema.optional().catch(undefined),
});

export type RestorePoint = z.output<typeof schema>;

const WRITE_DELAY_MS = 100;
/** While the playhead moves, so that a host that crashed comes back near where it was. */
const REWRITE_MS = 250;

/** Keeps a show's live state and playhead in the home folder, for the next host. Losing it loses no work. */
export class LiveFile {
  private readonly path: string;
  private timer: NodeJS.Timeout | undefined;
  private rewrite: NodeJS.Timeout | undefined;

  constructor(
    home: Home,
    showPath: string,
    private readonly capture: () => RestorePoint,
  ) {
    this.path = join(home.folder('live'), `${home.keyOf(showPath)}.json`);
  }

  read(): RestorePoint {
    try {
      return schema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return schema.parse({});
    }
  }

  touch(): void {
    this.timer ??= setTimeout(() => this.follow(), WRITE_DELAY_MS);
  }

  write(): void {
    clearTimeout(this.timer);
    clearTimeout(this.rewrite);
    this.timer = undefined;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileAtomic.sync(this.path, JSON.stringify(this.capture()), { fsync: false });
    } catch {
      // A full disk is reported when the show itself can't be saved.
    }
  }

  private follow(): void {
    this.write();
    const { position } = this.capture();
    this.rewrite = setTimeout(
      () => this.capture().position === position || this.follow(),
      REWRITE_MS,
    ).unref();
  }
}
