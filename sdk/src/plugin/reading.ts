declare const contents: unique symbol;

/** A kind of thing that evaluation needs from files, such as a skeleton and its clips. Any plugin may add a reader for it. */
export interface Reading<Contents = unknown> {
  readonly id: string;
  readonly [contents]?: Contents;
}

export function defineReading<Contents>(id: string): Reading<Contents> {
  return { id };
}

/** Turns a file into plain data and typed arrays. It runs in a process of its own, and what it throws is the file's problem. */
export interface Reader<Contents = unknown> {
  /** Lower case, without the dot. */
  extensions: readonly string[];
  read(file: {
    name: string;
    /** The file's own, or those of one of the `companions` that its `MediaHandler` names. */
    bytes(companion?: string): Uint8Array;
  }): Contents | Promise<Contents>;
  /** What `sequoia inspect` reports, as JSON. */
  describe?(contents: Contents): Record<string, unknown>;
}
