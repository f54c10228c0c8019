export { measureCues, measureCuesWithWindow } from './cues';
export { measureKeys } from './keys';
export { measureStage } from './stage';
export { measureStart } from './start';
