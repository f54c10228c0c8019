export { measureEdits } from './edits';
export { measureAllocation, measureMemory } from './memory';
export { measureOpening, measureOpeningGrowth } from './opening';
export { measureGrowth, measureSteps, measureSuperfly, measureTheatre } from './steps';
