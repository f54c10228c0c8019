export { measureCues, measureCuesWithWindow } from './cues';
export { measureKeys } from './keys';
export { measureStart } from './start';
