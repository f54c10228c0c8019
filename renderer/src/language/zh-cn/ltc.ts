import type { Catalogue } from '../translator';

export const ltc: Catalogue = {
  "LTC can't run at {0} fps": 'LTC 不支持 {0} fps',
};
