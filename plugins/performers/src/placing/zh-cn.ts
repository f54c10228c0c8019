export const placingChinese: Readonly<Record<string, string>> = {
  "it can't be read": '无法读取',
  'it has neither surfaces nor clips': '既没有表面也没有动画片段',
  "it can't move a humanoid: {0}": '无法驱动人形：{0*}',
  '{0} performs {1}. For someone else, select them before adding it.':
    '{1} 由{0}表演。若要换人，请先选中该演员再添加。',
  '{0} keeps its own skeleton and plays only its own clips, as it is no humanoid: {1}':
    '{0} 不是人形，因此使用自带骨架，且只播放自己的片段：{1*}',
  'The figure stands in for {0} until its bones are matched by hand: {1}':
    '在手动匹配 {0} 的骨骼之前，由内置人物代替：{1*}',
  'Only the motion of {0} was used. To use its model, choose it in the inspector.':
    '只使用了 {0} 的动作。若要使用其模型，请在检查器中选择。',
};
