export { measureEdits } from './edits';
export { measureAllocation, measureMemory } from './memory';
export { measureOpening, measureOpeningGrowth } from './opening';
export {
  measureGrowth,
  measureSteps,
  measureStepsWithoutCode,
  measureSuperfly,
  measureTheatre,
} from './steps';
