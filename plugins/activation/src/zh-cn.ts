export const chinese: Readonly<Record<string, string>> = {
  'Has an object on the stage only during its sections.': '让对象只在其片段期间出现在舞台上。',
  'The object is on the stage only during the sections': '对象只在片段期间出现在舞台上',
  'From the end of the last section. Its own value is what it would be without this track.':
    '从最后一个片段结束时起。“自身的值”即没有此轨道时的状态。',
  Activation: '激活',
  Afterwards: '结束后',
  Absent: '不在场',
  Present: '在场',
  'Own value': '自身的值',
};
