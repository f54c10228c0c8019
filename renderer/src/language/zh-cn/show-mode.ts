import type { Catalogue } from '../translator';

export const showMode: Catalogue = {
  'Show mode': '演出模式',
  'enter show mode': '进入演出模式',
};
