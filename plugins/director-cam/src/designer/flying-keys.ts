import type { Motion } from './steering';

export const FLYING = 'flying';

interface FlyingKey {
  /** Its place on the keyboard, which is what holding it goes by. */
  code: string;
  /** What is there on a QWERTY keyboard. */
  key: string;
  title: string;
  motion: Motion;
}

export const FLYING_KEYS: readonly FlyingKey[] = [
  { code: 'KeyW', key: 'W', title: 'Fly in, out (hold; Shift is faster)', motion: { forward: 1 } },
  { code: 'KeyS', key: 'S', title: 'Fly in, out (hold; Shift is faster)', motion: { forward: -1 } },
  { code: 'KeyA', key: 'A', title: 'Fly round to the left, right', motion: { right: -1 } },
  { code: 'KeyD', key: 'D', title: 'Fly round to the left, right', motion: { right: 1 } },
  { code: 'KeyQ', key: 'Q', title: 'Fly down, up', motion: { up: -1 } },
  { code: 'KeyE', key: 'E', title: 'Fly down, up', motion: { up: 1 } },
  { code: 'ArrowLeft', key: 'ArrowLeft', title: 'Look around', motion: { pan: -1 } },
  { code: 'ArrowRight', key: 'ArrowRight', title: 'Look around', motion: { pan: 1 } },
  { code: 'ArrowUp', key: 'ArrowUp', title: 'Look around', motion: { tilt: 1 } },
  { code: 'ArrowDown', key: 'ArrowDown', title: 'Look around', motion: { tilt: -1 } },
  { code: 'Minus', key: '-', title: 'Wider, longer lens', motion: { zoom: -1 } },
  { code: 'Equal', key: '=', title: 'Wider, longer lens', motion: { zoom: 1 } },
];
