export const avatarChinese: Readonly<Record<string, string>> = {
  'Built-in figure': '内置人物',
  'Its file holds only motion, so the figure stands in': '它的文件只含动作，因此由内置角色代替',
  'The figure stands in, as its model is no humanoid: {0}': '它的模型不是人形，因此由内置角色代替：{0*}',
  'The figure stands in, as no human bone was recognised. Map the bones, or set Skeleton to Own':
    '未识别出任何人形骨骼，因此由内置角色代替。请映射骨骼，或将“骨架”设为“模型自带”',
  'it has no surfaces to show': '它没有可显示的表面',
  'it has {0} meshes, and a performer may have {1}': '它有 {0} 个网格，而演员最多只能有 {1} 个',
  'it has {0} vertices, and a performer may have {1}': '它有 {0} 个顶点，而演员最多只能有 {1} 个',
};
