export const avatarChinese: Readonly<Record<string, string>> = {
  'it has no surfaces to show': '它没有可显示的表面',
  'it has {0} meshes, and a performer may have {1}': '它有 {0} 个网格，而演员最多只能有 {1} 个',
  'it has {0} vertices, and a performer may have {1}': '它有 {0} 个顶点，而演员最多只能有 {1} 个',
};
