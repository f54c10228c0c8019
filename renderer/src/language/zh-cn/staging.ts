import type { Catalogue } from '../translator';

/** Places on the stage, and nested sequences. */
export const staging: Catalogue = {
  Position: '位置',
  Rotation: '旋转',
  Scale: '缩放',
  'Duplicate the song': '复制歌曲',
  'Duplicate…': '复制…',
  'duplicate a song': '复制歌曲',
  'change the cast': '更换阵容',
  'Out of the running order': '不在演出顺序中',
  'Put in the running order': '加入演出顺序',
  'Take out of the running order': '移出演出顺序',
  'Give its part in this song to another object': '把它在本歌曲中的角色交给另一个对象',
  'Give its part to another object': '把它的角色交给另一个对象',
  'Within {0}: {1}': '在 {0} 中：{1}',
  '{0} plays the part of {1} in {2}; open that sequence and give the part to another object first':
    '{0} 在 {2} 中扮演 {1}；请先打开该序列，把这个角色交给另一个对象',
  'The part of': '原对象',
  'Played by': '改由',
  'The show has no other object of that kind; add one with Alt+O': '演出中没有其他同类对象；可按 Alt+O 添加',
  'That track is bound to nothing': '该轨道未绑定任何对象',
  '{0} is not the same kind of object as {1}': '{0} 与 {1} 不是同类对象',
  'The nested sequence is missing': '嵌套的序列已丢失',
  'A nested sequence needs a speed': '嵌套序列需要一个速度',
  "{0} can't contain itself": '{0} 不能包含自身',
  "{0} can't contain itself, as it would through {1}": '{0} 不能包含自身，而这会通过 {1} 发生',
  'Sequences nest at most {0} deep': '序列最多嵌套 {0} 层',
  'A song plays at most {0} nested sequences, counting each lap of a loop':
    '一首歌曲最多播放 {0} 个嵌套序列，循环的每一遍都计入',
};
