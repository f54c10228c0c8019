import type { Catalogue } from '../translator';

/** Messages that no one string in the source spells: zod's, and those put together from pieces. */
export const composed: Catalogue = {
  'There is no {0} "{1}"; there are none': '没有{0*}“{1}”；目前一个也没有',
  'A {0} takes no other track': '{0} 不能再添加轨道',
  'Restore Backup': '恢复备份',
  'Restore Unsaved work': '恢复未保存的修改',
  'Restore Changed by another program': '恢复其他程序修改的版本',
  "{0} can't be saved: {1}. Your work is still here; use Save as":
    '无法保存 {0}：{1*}。你的修改仍在，请使用“另存为”',
  "{0} can't be saved: {1}. Your work is still here; use Save as. A copy is kept as {2}":
    '无法保存 {0}：{1*}。你的修改仍在，请使用“另存为”。副本已保留为 {2}',
  'Too big: expected number to be <={0}': '不能大于 {0}',
  'Too big: expected number to be <{0}': '必须小于 {0}',
  'Too small: expected number to be >={0}': '不能小于 {0}',
  'Too small: expected number to be >{0}': '必须大于 {0}',
  'Too big: expected string to have <={0} characters': '最多 {0} 个字符',
  'Too small: expected string to have >={0} characters': '至少 {0} 个字符',
  'Too big: expected array to have <={0} items': '最多 {0} 项',
  'Too small: expected array to have >={0} items': '至少 {0} 项',
  'expected number, received string': '请输入数字',
  'expected int, received number': '请输入整数',
  'expected {0}, received undefined': '缺少此项（应为 {0}）',
  'expected {0}, received {1}': '应为 {0}，实为 {1}',
  'Invalid option: expected one of {0}': '应为以下之一：{0}',
  'Unrecognized key: {0}': '无法识别的字段：{0}',
  'Invalid input': '输入无效',
};
