import type { Original } from './decode-avatar';
import { createDouble, type Double } from './double';
import { materialsIn, meshesIn, texturesOf } from './meshes';
import type { Quality } from './stage-material';

/** Presenters are made anew at each edit and each song, and the next one takes over what is on the GPU. */
export const LINGER_MS = 5000;

interface Room {
  /** Each with the timer that disposes of it. */
  waiting: Map<Double, ReturnType<typeof setTimeout>>;
  /** Those that wait, and those that are borrowed. */
  count: number;
  /** Whether the model's shaders and pictures are on the GPU. */
  warm: boolean;
}

export interface Loan {
  double: Double;
  /** Whether drawing it will be quick from the first. */
  readonly warm: boolean;
  markWarm(): void;
  giveBack(): void;
}

const rooms = new WeakMap<Original, Room>();

function freeShared({ root }: Original): void {
  for (const { geometry } of meshesIn(root)) geometry.dispose();
  for (const texture of [...materialsIn(root)].flatMap(texturesOf)) texture.dispose();
}

/** A double of a model. When none has been wanted for a while, all that the model has on the GPU is freed. */
export function borrowDouble(original: Original, quality: Quality): Loan {
  const room: Room = rooms.get(original) ?? { waiting: new Map(), count: 0, warm: false };
  rooms.set(original, room);
  const found = [...room.waiting.keys()].find((one) => one.quality === quality);
  const double = found ?? createDouble(original, quality);
  clearTimeout(room.waiting.get(double));
  if (!room.waiting.delete(double)) room.count++;

  const leave = (): void => {
    room.waiting.delete(double);
    double.dispose();
    if (--room.count > 0) return;
    rooms.delete(original);
    freeShared(original);
  };
  return {
    double,
    get warm() {
      return room.warm;
    },
    markWarm() {
      room.warm = true;
    },
    giveBack() {
      double.root.removeFromParent();
      room.waiting.set(double, setTimeout(leave, LINGER_MS));
    },
  };
}
