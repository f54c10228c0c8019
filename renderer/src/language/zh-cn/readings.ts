import type { Catalogue } from '../translator';

/** Reading the show's files, and loading them. */
export const readings: Catalogue = {
  Readers: '读取器',
  reading: '读取中',
  loading: '加载中',
  'Files that are loading': '正在加载的文件',
  'and {0} more files': '另有 {0} 个文件',
  "{0} can't be read: {1}": '无法读取 {0}：{1*}',
  'it needs {0} beside it': '它旁边需要有 {0}',
  'it needs {0}, which is outside its folder': '它需要 {0}，但该文件不在它的文件夹内',
  'what was read is more than {0} MB': '读到的内容超过 {0} MB',
  "a show's files may hold {0} MB in all, once read": '一场演出的文件读取后总共不能超过 {0} MB',
  'no plugin puts such a file on the timeline': '没有插件能把这样的文件放到时间线上',
  'Who the file is for, such as the performer of a motion': '文件用于哪个对象，例如动作所属的表演者',
};
