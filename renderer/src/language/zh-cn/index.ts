import type { Catalogue } from '../translator';
import { frame } from './frame';
import { keys } from './keys';

export const chinese: Catalogue = { ...frame, ...keys };
