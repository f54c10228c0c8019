import type { Catalogue } from '../translator';

export const showMode: Catalogue = {
  'enter show mode': '进入演出模式',
  'Enter or leave show mode': '进入或退出演出模式',
  'Show mode is on': '演出模式已开启',
  'Show mode is off': '演出模式已关闭',
  'Show mode is on, so editing is locked; leave show mode first': '演出模式下编辑已锁定；请先退出演出模式',
};
