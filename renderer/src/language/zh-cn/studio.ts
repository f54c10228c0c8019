import type { Catalogue } from '../translator';

export const studio: Catalogue = {};
