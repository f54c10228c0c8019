import type { Catalogue } from '../translator';

export const pluginFaults: Catalogue = {
  'the show has to be migrated, and no backup could be made first: {0}': '演出需要迁移，但无法先行备份：{0}',
  "the show's items don't fit it ({0}); add a migration, or remove those items":
    '演出中的条目与它不符（{0}）；请添加迁移，或移除这些条目',
  'The items of the plugin "{0}" were migrated, after a backup{1}': '插件“{0}”的条目已在备份后迁移{1}',
  'it builds on "{0}", which didn\'t load; mend that one first': '它依赖的“{0}”未能加载；请先修复那个插件',
  'it builds on "{0}", which isn\'t running; mend or enable that one first':
    '它依赖的“{0}”未在运行；请先修复或启用那个插件',
  '{0} takes every .{1} file; give this media handler an "accepts"':
    '{0} 已接收所有 .{1} 文件；请为此媒体处理器提供“accepts”',
  '"{0}" is already among the {1} of {2}; give it another name': '“{0}”已存在于 {2} 的 {1} 中；请换一个名称',
  'it did not return within {0} s, and was cut off': '它在 {0} 秒内没有返回，已被中断',
  'it never finished loading; look for an endless loop in its main entry':
    '它一直没有加载完；请检查主入口中是否有死循环',
  'it used more than {0} MB while loading': '它加载时占用了超过 {0} MB 内存',
  'it froze a window': '它使一个窗口失去响应',
  'it waits for the recording to end': '它在等待录制结束',
  '{0} must be plain JSON, and holds: {1}': '{0} 必须是纯 JSON，但其中含有：{1}',
  'errors in the log': '日志中有错误',
  'it is off in safe mode': '安全模式下已关闭',
  'it is switched off': '已关闭',
  '{0} is not being recorded: {1}': '{0} 未在录制：{1}',
  Reloaded: '已重新加载',
};
