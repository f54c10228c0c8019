import type { Catalogue } from '../translator';

export const chase: Catalogue = {
  'Timecode in and out': '时间码输入与输出',
  'Timecode in': '时间码输入',
};
