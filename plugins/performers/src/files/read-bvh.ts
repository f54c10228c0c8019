import { Quaternion, Vector3 } from 'three';
import { of } from '../humanoid/human-pose';
import { MAX_DEPTH, MAX_NODES, MAX_NUMBERS } from './limits';
import type { Channel, FileNode, ModelFile } from './model-file';
import { decodeText } from './text';

// three's BVHLoader logs what is wrong and reads on, and it adds OFFSET to position channels, which replace it.

interface Column {
  turns: boolean;
  axis: number;
}

interface Joint {
  node: FileNode;
  columns: Column[];
}

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

const wordsOf = (line: string): string[] => line.match(/[{}]|[^\s{}]+/g) ?? [];

/** The heading of a file, word by word. */
class Words {
  /** How many lines have been begun. */
  line = 0;
  private left: string[] = [];

  constructor(readonly lines: readonly string[]) {}

  fail(cause: string): never {
    throw new Error(`line ${this.line}: ${cause}`);
  }

  peek(): string {
    while (this.left.length === 0) {
      if (this.line >= this.lines.length) this.fail('the file is cut short');
      this.left = wordsOf(of(this.lines, this.line++)).reverse();
    }
    return of(this.left, this.left.length - 1);
  }

  next(): string {
    this.peek();
    return this.left.pop() ?? '';
  }

  /** Takes the next word if it is this one, in any case. */
  take(word: string): boolean {
    const found = this.peek().toUpperCase() === word.toUpperCase();
    if (found) this.next();
    return found;
  }

  expect(word: string): void {
    if (!this.take(word)) this.fail(`expected ${word}, not "${this.peek().slice(0, 40)}"`);
  }

  number(word = this.next()): number {
    // Tools that follow the system's language write a decimal comma.
    const value = Number(word.replace(',', '.'));
    return Number.isFinite(Math.fround(value)) ? value : this.fail(`"${word.slice(0, 40)}" is not a number`);
  }

  /** The rest of the line, up to a brace. */
  name(): string {
    const words: string[] = [];
    while (this.left.length > 0 && this.peek() !== '{') words.push(this.next());
    return words.join(' ');
  }

  /** The number after a label and a colon, however they are spaced. */
  labelled(label: string): number {
    this.peek();
    const [name = '', value = ''] = this.name().split(':');
    if (name.replaceAll(' ', '').toUpperCase() !== label.replaceAll(' ', '').toUpperCase())
      this.fail(`expected "${label}:"`);
    return this.number(value.trim() || this.next());
  }
}

function readColumns(words: Words): Column[] {
  const count = words.number();
  if (!Number.isInteger(count) || count < 0 || count > 9) words.fail(`a joint cannot have ${count} channels`);
  return Array.from({ length: count }, () => {
    const word = words.next();
    const [, axis = '', kind = ''] =
      /^([xyz])(position|rotation|scale)$/.exec(word.toLowerCase()) ??
      words.fail(`"${word.slice(0, 40)}" is not a channel`);
    return { turns: kind === 'rotation', axis: kind === 'scale' ? -1 : 'xyz'.indexOf(axis) };
  });
}

function readJoint(words: Words, joints: Joint[], parent: number, depth: number, isEnd = false): void {
  if (joints.length >= MAX_NODES) words.fail(`there are more than ${MAX_NODES} joints`);
  if (depth > MAX_DEPTH) words.fail(`the joints are nested more than ${MAX_DEPTH} deep`);
  const index = joints.length;
  const written = words.name() || `Joint ${index}`;
  const name = isEnd ? `${joints[parent]?.node.name} End` : written;
  words.expect('{');
  words.expect('OFFSET');
  const node: FileNode = {
    name,
    parent,
    position: [words.number(), words.number(), words.number()],
    rotation: [0, 0, 0, 1],
    scale: [1, 1, 1],
    joint: !isEnd,
  };
  joints.push({ node, columns: words.take('CHANNELS') ? readColumns(words) : [] });
  while (!words.take('}')) {
    const ends = words.take('End');
    if (!ends) words.expect('JOINT');
    readJoint(words, joints, index, depth + 1, ends);
  }
}

/** Every frame's numbers, one after another. */
function readFrames(words: Words, frames: number, width: number): Float32Array {
  if (frames * width > MAX_NUMBERS) words.fail(`${frames} frames are more than can be held`);
  const table = new Float32Array(frames * width);
  let frame = 0;
  while (frame < frames && width > 0) {
    if (words.line >= words.lines.length)
      words.fail(`the file is cut short after ${frame} of its ${frames} frames`);
    const row = wordsOf(of(words.lines, words.line++));
    if (row.length === 0) continue;
    if (row.length < width && words.line === words.lines.length)
      words.fail(`the file is cut short in frame ${frame + 1} of ${frames}`);
    if (row.length !== width) words.fail(`frame ${frame + 1} has ${row.length} numbers, not ${width}`);
    for (const [i, word] of row.entries()) table[frame * width + i] = words.number(word);
    frame++;
  }
  while (words.line < words.lines.length)
    if (wordsOf(of(words.lines, words.line++)).length === width && width > 0)
      words.fail(`there are more frames than the ${frames} that it declares`);
  return table;
}

type Cell = (frame: number, column: number) => number;

/** Channels turn in the order that they are listed, each about the axes that those before it left. */
function rotationsOf({ columns }: Joint, frames: number, cell: Cell): Float32Array {
  const values = new Float32Array(frames * 4);
  const [rotation, step] = [new Quaternion(), new Quaternion()];
  for (let frame = 0; frame < frames; frame++) {
    rotation.identity();
    for (const [i, { turns, axis }] of columns.entries())
      if (turns) rotation.multiply(step.setFromAxisAngle(of(AXES, axis), (cell(frame, i) * Math.PI) / 180));
    rotation.toArray(values, frame * 4);
  }
  return values;
}

function positionsOf({ columns, node }: Joint, frames: number, cell: Cell): Float32Array {
  const moves = [...columns.entries()].filter(([, { turns, axis }]) => !turns && axis >= 0);
  const offset = (axis: number): number => of(node.position, axis);
  // A few tools write a limb's position from its OFFSET. No bone is nearer to no length than to its own.
  const fromOffset =
    node.parent >= 0 &&
    Math.hypot(...moves.map(([i]) => cell(0, i))) <
      Math.hypot(...moves.map(([i, { axis }]) => cell(0, i) - offset(axis)));
  const values = new Float32Array(frames * 3);
  for (let frame = 0; frame < frames; frame++) {
    values.set(node.position, frame * 3);
    for (const [i, { axis }] of moves)
      values[frame * 3 + axis] = cell(frame, i) + (fromOffset ? offset(axis) : 0);
  }
  return values;
}

export function readBvh(bytes: Uint8Array): ModelFile {
  const text = decodeText(bytes);
  if (!/^\s*HIERARCHY/i.test(text)) throw new Error('it is not a BVH motion, which begins with HIERARCHY');
  const words = new Words(text.trimEnd().split(/\r\n?|\n/));
  const joints: Joint[] = [];
  words.expect('HIERARCHY');
  words.expect('ROOT');
  do readJoint(words, joints, -1, 1);
  while (words.take('ROOT'));
  words.expect('MOTION');
  const frames = words.labelled('Frames');
  if (!Number.isInteger(frames) || frames < 0) words.fail(`there cannot be ${frames} frames`);
  const frameTime = words.labelled('Frame Time');
  if (frameTime <= 0 && frames > 1) words.fail('the frame time must be above 0');
  const width = joints.reduce((sum, { columns }) => sum + columns.length, 0);
  const table = readFrames(words, frames, width);

  const times = Float32Array.from({ length: width > 0 ? frames : 0 }, (_, frame) => frame * frameTime);
  const channels: Channel[] = [];
  let start = 0;
  for (const [node, joint] of joints.entries()) {
    const first = start;
    const cell: Cell = (frame, column) => table[frame * width + first + column] ?? 0;
    const add = (property: Channel['property'], values: Float32Array): number =>
      channels.push({ node, property, interpolation: 'linear', times, values });
    if (joint.columns.some(({ turns, axis }) => !turns && axis >= 0))
      add('position', positionsOf(joint, frames, cell));
    if (joint.columns.some(({ turns }) => turns)) add('rotation', rotationsOf(joint, frames, cell));
    start += joint.columns.length;
  }
  return {
    kind: 'bvh',
    nodes: joints.map(({ node }) => node),
    humanBones: {},
    bounds: undefined,
    faces: [],
    clips: times.length > 0 ? [{ name: '', seconds: (frames - 1) * frameTime, channels, face: [] }] : [],
    facts: { channels: width, frames, frameTime },
  };
}
