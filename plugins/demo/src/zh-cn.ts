export const chinese: Readonly<Record<string, string>> = {
  'The two demos, and the stage that a new show starts with.': '两个示例演出，以及新建演出时的初始舞台。',
  'Demo concert': '示例演唱会',
  'Disco demo': '迪斯科示例',
  'Both demos': '两个示例',
  'Empty show': '空白演出',
};
