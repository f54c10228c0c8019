import { copyFileSync, existsSync, readFileSync, unwatchFile, watchFile } from 'node:fs';
import { Refusal, type z } from '@sequoia/sdk';
import {
  contextsOf,
  type KeyedCommand,
  type KeymapProblem,
  type KeymapState,
  type KeyRule,
} from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, errorCode, withFile } from '../file-errors';
import { readKeymap, type Vocabulary } from './read-keymap';
import { EMPTY_KEYMAP, writeRules } from './write-rules';

/** Polling also sees a file that is created later, or that an editor replaces by renaming. */
const POLL_MS = 400;

export type HostCommands = ReadonlyMap<
  string,
  { keys?: KeyedCommand['keys']; args?: z.ZodType; ask?: unknown }
>;

function readText(path: string): string {
  const bytes = readFileSync(path);
  // Windows PowerShell writes UTF-16.
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').replace(/^\uFEFF/, '');
}

/** The user's keymap.json, kept current. It is written only when the user asks. */
export class KeymapFile {
  state: KeymapState;
  /** Until a window has listed its own commands, a name that the host doesn't know may be one of them. */
  private hasMetWindow = false;
  /** All that there have been. A plugin that is stopped, even on air, must not cost the user their other keys. */
  private readonly known = { commands: new Set<string>(), contexts: new Set<string>() };

  constructor(
    private readonly path: string,
    private readonly hostCommands: HostCommands,
    private readonly onChange: (state: KeymapState) => void,
  ) {
    this.state = this.read();
    watchFile(path, { interval: POLL_MS, persistent: false }, this.reload);
  }

  meetWindow(commands: readonly KeyedCommand[]): void {
    this.hasMetWindow = true;
    this.learn(commands);
    this.reload();
  }

  check(text: string): KeymapProblem[] {
    return readKeymap(text, this.vocabulary()).problems;
  }

  /** Replaces the file, or with no text empties it, and keeps what it held as keymap.json.bak. */
  saveText(base: string, text = EMPTY_KEYMAP): void {
    this.refuseIfNot(base);
    this.write(text, true);
  }

  saveRules(base: string, rules: readonly KeyRule[]): void {
    this.refuseIfNot(base);
    const { text, rules: present, problems } = this.state;
    if (problems.length > 0)
      throw new Refusal('The keymap is broken. Mend it in the JSON tab, or reset all keys');
    this.write(writeRules(text, present, rules), false);
  }

  close(): void {
    unwatchFile(this.path, this.reload);
  }

  /** Also for when the commands have changed. */
  readonly reload = (): void => {
    this.state = this.read();
    this.onChange(this.state);
  };

  /** `base` is the text that a change was made to. */
  private refuseIfNot(base: string): void {
    if (this.read().text === base) return;
    this.reload();
    throw new Refusal('The keymap was changed elsewhere, so it was not saved. Try again');
  }

  private write(text: string, backUp: boolean): void {
    const { path } = this;
    const [problem] = this.check(text);
    if (problem) throw new Refusal(problem.message);
    withFile(path, () => {
      if (backUp && existsSync(path)) copyFileSync(path, `${path}.bak`);
      writeFileAtomic.sync(path, text);
    });
    this.reload();
  }

  private read(): KeymapState {
    const { path } = this;
    try {
      const text = readText(path);
      return { path, text, ...readKeymap(text, this.vocabulary()) };
    } catch (error) {
      const problem = { line: 1, offset: 0, length: 0, message: `It can't be read: ${causeOf(error)}` };
      return {
        path,
        text: EMPTY_KEYMAP,
        rules: [],
        problems: errorCode(error) === 'ENOENT' ? [] : [problem],
      };
    }
  }

  private learn(commands: readonly KeyedCommand[]): void {
    for (const { id } of commands) this.known.commands.add(id);
    for (const name of contextsOf(commands)) this.known.contexts.add(name);
  }

  private vocabulary(): Vocabulary {
    const { hostCommands, hasMetWindow, known } = this;
    this.learn([...hostCommands].map(([id, { keys = [] }]) => ({ id, keys })));
    return {
      hasCommand: (id) => !hasMetWindow || known.commands.has(id),
      hasContext: (name) => !hasMetWindow || known.contexts.has(name),
      argsProblem(id, args) {
        const command = hostCommands.get(id);
        if (!command) return undefined;
        if (!command.args) return Object.keys(args).length > 0 ? 'it takes none' : undefined;
        // The window fills in the selection, and asks for the rest where the command has a form.
        const supplied = ([name]: PropertyKey[]): boolean =>
          name !== undefined && !(name in args) && (name === 'sections' || command.ask !== undefined);
        const issue = command.args.safeParse(args).error?.issues.find(({ path }) => !supplied(path));
        return issue && [...issue.path, issue.message.replace(/^Invalid input: /, '')].join(': ');
      },
    };
  }
}
