export { measureCues, measureCuesWithWindow } from './cues';
export { measureKeys, measureKeysWithoutStage } from './keys';
export { measureStage } from './stage';
export { measureStart } from './start';
