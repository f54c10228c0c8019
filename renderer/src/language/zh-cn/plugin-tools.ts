import type { Catalogue } from '../translator';

export const pluginTools: Catalogue = {};
