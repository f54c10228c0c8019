import { Refusal } from '@sequoia/sdk';

const DEEPEST = 256;
const MOST_CONTAINERS = 1_000_000;
const MOST_FIELDS = 100_000;
const MOST_VALUES = 5_000_000;

export type Json = null | boolean | number | string | Json[] | JsonObject;

export class JsonObject extends Map<string, Json> {
  /** `line` is that of its opening brace. */
  constructor(readonly line: number) {
    super();
  }
}

export interface JsonFile {
  root: Json;
  /** The objects that others may refer to, by their `OTIO_REF_ID`. */
  shared: ReadonlyMap<Json | undefined, JsonObject>;
}

const WORDS = new Map<string, Json>([
  ['null', null],
  ['true', true],
  ['false', false],
  ['NaN', Number.NaN],
  ['-NaN', Number.NaN],
  ['Inf', Infinity],
  ['Infinity', Infinity],
  ['-Inf', -Infinity],
  ['-Infinity', -Infinity],
]);
const WORD = /[\w.+-]+/y;
const NUMBER = /^-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const STRING_STOP = /["\\\n]/g;

class Parser {
  readonly shared = new Map<Json | undefined, JsonObject>();
  private at = 0;
  private line = 1;
  private values = 0;
  private containers = 0;

  constructor(private readonly text: string) {}

  file(): Json {
    if (!this.next()) throw new Refusal('it is empty');
    const root = this.value(0);
    if (this.next()) this.refuse('there is more text after the end of the JSON');
    return root;
  }

  private refuse(cause: string): never {
    throw new Refusal(`line ${this.line}: ${cause}`);
  }

  private unexpected(cause: (found: string) => string): never {
    if (!this.next()) this.refuse('the file ends in the middle of its JSON; it may have been cut short');
    this.refuse(cause(this.text.slice(this.at, this.at + 20).split('\n')[0] ?? ''));
  }

  /** Skips white space, and gives the character after it, or '' at the end. */
  private next(): string {
    for (; ; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code === 10) this.line++;
      else if (code !== 32 && code !== 9) return this.text.charAt(this.at);
    }
  }

  private take(character: string): boolean {
    const found = this.next() === character;
    if (found) this.at++;
    return found;
  }

  private value(depth: number): Json {
    if (++this.values > MOST_VALUES) this.refuse(`it has more than ${MOST_VALUES} JSON values`);
    if (this.take('{')) return this.object(depth + 1);
    if (this.take('[')) {
      const list: Json[] = [];
      this.members(']', depth + 1, () => list.push(this.value(depth + 1)));
      return list;
    }
    if (this.next() === '"') return this.string();
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0] ?? '';
    const value = NUMBER.test(word) ? Number(word) : WORDS.get(word);
    if (value === undefined) this.unexpected((found) => `a JSON value should come here, not ${found}`);
    this.at += word.length;
    return value;
  }

  private members(close: string, depth: number, read: () => void): void {
    if (depth > DEEPEST) this.refuse(`its JSON is nested more than ${DEEPEST} deep`);
    if (++this.containers > MOST_CONTAINERS)
      this.refuse(`it has more than ${MOST_CONTAINERS} JSON objects and lists`);
    if (this.take(close)) return;
    do read();
    while (this.take(','));
    if (!this.take(close)) this.unexpected((found) => `a comma or ${close} should come here, not ${found}`);
  }

  private object(depth: number): JsonObject {
    const object = new JsonObject(this.line);
    this.members('}', depth, () => {
      if (this.next() !== '"')
        this.unexpected((found) => `a name in double quotes should come here, not ${found}`);
      const key = this.string();
      if (!this.take(':')) this.unexpected((found) => `a colon should come here, not ${found}`);
      object.set(key, this.value(depth));
      if (object.size > MOST_FIELDS) this.refuse(`an object has more than ${MOST_FIELDS} fields`);
    });
    if (object.has('OTIO_REF_ID')) this.shared.set(object.get('OTIO_REF_ID'), object);
    return object;
  }

  private string(): string {
    const start = this.at;
    let escaped = false;
    STRING_STOP.lastIndex = start + 1;
    for (let stop = STRING_STOP.exec(this.text); stop?.[0] !== '"'; stop = STRING_STOP.exec(this.text)) {
      if (stop?.[0] !== '\\') this.refuse('a string has no closing quote');
      escaped = true;
      STRING_STOP.lastIndex++;
    }
    this.at = STRING_STOP.lastIndex;
    if (!escaped) return this.text.slice(start + 1, this.at - 1);
    try {
      return JSON.parse(this.text.slice(start, this.at));
    } catch {
      this.refuse('a string has a backslash or a control character that JSON does not allow');
    }
  }
}

/** `JSON.parse` won't do: it refuses the NaN and Infinity that OpenTimelineIO writes, and keeps no lines. */
export function parseJson(text: string): JsonFile {
  const parser = new Parser(text);
  return { root: parser.file(), shared: parser.shared };
}
