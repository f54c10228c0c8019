import type { Catalogue } from '../translator';
import { commands } from './commands';
import { composed } from './composed';
import { faults } from './faults';
import { frame } from './frame';
import { keys } from './keys';
import { panels } from './panels';
import { refusals } from './refusals';
import { timeline } from './timeline';

/** Written by a language model; no native speaker has reviewed it, or the plugins' catalogues. */
export const chinese: Catalogue = {
  ...commands,
  ...composed,
  ...faults,
  ...frame,
  ...keys,
  ...panels,
  ...refusals,
  ...timeline,
};
