import type { Catalogue } from '../translator';

export const exchange: Catalogue = {};
