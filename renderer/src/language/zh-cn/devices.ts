import type { Catalogue } from '../translator';

export const devices: Catalogue = {};
