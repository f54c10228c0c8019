export const chinese: Readonly<Record<string, string>> = {
  'Plays one sequence within another, with a cast of its own.':
    '在一个序列中播放另一个序列，并可使用不同的阵容。',
  'Nested sequences': '嵌套序列',
  'Nested sequence': '嵌套序列',
  Sequence: '序列',
  Speed: '速度',
  Loop: '循环',
  Backwards: '倒放',
  'Match tempo': '匹配速度',
  'Plays its beats at the tempo of this song': '按本歌曲的速度播放其节拍',
  'Choose a sequence in the inspector': '请在检查器中选择一个序列',
  'The stand-in for {0} was deleted': '{0} 的替身已被删除',
  "{0} can't stand in for {1}": '{0} 不能代替 {1}',
  'Nest a sequence at the playhead': '在播放头处嵌套一个序列',
  'Its name or its id': '其名称或 id',
  'There is no other song; select some sections and make a sequence of them':
    '没有其他歌曲；请选择一些片段并将其做成序列',
  'There is no sequence "{0}"': '没有序列“{0}”',
  'Make a sequence of the selected sections': '将所选片段做成序列',
  'Select the sections to make a sequence of': '请先选择要做成序列的片段',
  "A take's sections stay in their take; select only those of other tracks":
    '录制条的片段须留在其中；请只选择其他轨道的片段',
  'Activation stays in its song; select sections of other tracks':
    '激活片段须留在其歌曲中；请选择其他轨道的片段',
  'Make a sequence': '做成序列',
  Cast: '阵容',
  'Open the sequence': '打开序列',
  Plays: '播放',
  Deleted: '已删除',
  'Left out': '不使用',
};
