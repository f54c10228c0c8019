import type { Catalogue } from '../translator';
import { cameras } from './cameras';
import { chase } from './chase';
import { commands } from './commands';
import { composed } from './composed';
import { crew } from './crew';
import { devices } from './devices';
import { exchange } from './exchange';
import { faults } from './faults';
import { frame } from './frame';
import { keys } from './keys';
import { ltc } from './ltc';
import { media } from './media';
import { models } from './models';
import { osc } from './osc';
import { packing } from './packing';
import { panels } from './panels';
import { pluginFaults } from './plugin-faults';
import { pluginTools } from './plugin-tools';
import { preflight } from './preflight';
import { readings } from './readings';
import { refusals } from './refusals';
import { render } from './render';
import { rewind } from './rewind';
import { set } from './set';
import { sharing } from './sharing';
import { showMode } from './show-mode';
import { staging } from './staging';
import { streams } from './streams';
import { studio } from './studio';
import { timeline } from './timeline';

/** Written by a language model; no native speaker has reviewed it, or the plugins' catalogues. */
export const chinese: Catalogue = {
  ...packing,
  ...chase,
  ...cameras,
  ...crew,
  ...commands,
  ...composed,
  ...faults,
  ...frame,
  ...keys,
  ...ltc,
  ...media,
  ...models,
  ...panels,
  ...preflight,
  ...readings,
  ...refusals,
  ...timeline,
  ...set,
  ...sharing,
  ...showMode,
  ...render,
  ...rewind,
  ...staging,
  ...streams,
  ...studio,
  ...pluginTools,
  ...pluginFaults,
  ...exchange,
  ...devices,
  ...osc,
};
