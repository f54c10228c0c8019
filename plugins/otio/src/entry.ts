import { Refusal } from '@sequoia/sdk';
import { type Json, type JsonFile, JsonObject } from './parse-json';

const FORMER_NAMES = new Map([
  ['Sequence', 'Track'],
  ['Filler', 'Gap'],
  ['SerializeableCollection', 'SerializableCollection'],
]);
const STEPS_SHOWN = 8;
const LONGEST_TEXT = 10_000;

/** An object of the file and the way to it. A field that is null counts as absent; one of a wrong type is refused. */
export class Entry {
  /** Without its version, and by its present name. Empty if it states none. */
  readonly schema: string;

  constructor(
    private readonly object: JsonObject,
    private readonly shared: JsonFile['shared'],
    private readonly parent?: Entry,
    private readonly step = '',
  ) {
    const schema = this.text('OTIO_SCHEMA').replace(/\.\d+$/, '');
    this.schema = FORMER_NAMES.get(schema) ?? schema;
  }

  get line(): number {
    return this.object.line;
  }

  refuse(cause: string): never {
    const steps: string[] = [];
    for (let entry: Entry | undefined = this; entry?.step; entry = entry.parent) steps.unshift(entry.step);
    if (steps.length === 0) throw new Refusal(`line ${this.line}: ${cause}`);
    const path = (steps.length > STEPS_SHOWN ? '…' : '') + steps.slice(-STEPS_SHOWN).join('.');
    throw new Refusal(`line ${this.line}, at ${path}: ${cause}`);
  }

  /** Follows keys through metadata, where any shape is allowed. */
  peek(...keys: string[]): Json | undefined {
    let value: Json | undefined = this.object;
    for (const key of keys) value = value instanceof JsonObject ? value.get(key) : undefined;
    return value ?? undefined;
  }

  /** Empty if there is no text there. */
  peekText(...keys: string[]): string {
    const value = this.peek(...keys);
    if (typeof value !== 'string') return '';
    if (value.length > LONGEST_TEXT) this.refuse(`${keys.at(-1)} is longer than ${LONGEST_TEXT} characters`);
    return value;
  }

  text(key: string): string {
    if (typeof (this.peek(key) ?? '') !== 'string') this.refuse(`${key} should be text`);
    return this.peekText(key);
  }

  number(key: string): number {
    const value = this.peek(key);
    return typeof value === 'number' && Number.isFinite(value)
      ? value
      : this.refuse(`${key} should be a finite number`);
  }

  get enabled(): boolean {
    const value = this.peek('enabled') ?? true;
    return typeof value === 'boolean' ? value : this.refuse('enabled should be true or false');
  }

  child(key: string): Entry | undefined {
    const value = this.peek(key);
    return value === undefined ? undefined : this.enter(value, key);
  }

  required(key: string): Entry {
    return this.child(key) ?? this.refuse(`${key} is missing from this object`);
  }

  /** One at a time, so that a limit is met before a long list has been read. */
  *list(key: string): Generator<Entry> {
    const values = this.peek(key) ?? [];
    if (!Array.isArray(values)) this.refuse(`${key} should be a list`);
    for (const [i, value] of values.entries()) yield this.enter(value, `${key}[${i}]`);
  }

  private enter(value: Json, step: string): Entry {
    if (!(value instanceof JsonObject)) this.refuse(`${step} should be an object`);
    const entry: Entry = new Entry(value, this.shared, this, step);
    if (entry.schema !== 'SerializableObjectRef') return entry;
    const id = entry.text('id');
    const target = this.shared.get(id) ?? entry.refuse(`it refers to "${id}", which is not in the file`);
    return new Entry(target, this.shared, this, step);
  }
}
