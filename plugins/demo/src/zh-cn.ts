export const chinese: Readonly<Record<string, string>> = {
  'The demo concert, and the stage that a new show starts with.': '示例演唱会，以及新建演出时的初始舞台。',
  'Demo concert': '示例演唱会',
  'Empty show': '空白演出',
};
