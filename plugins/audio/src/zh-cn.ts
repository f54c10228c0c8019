export const chinese: Readonly<Record<string, string>> = {
  'Music and sound effects, with fades, loops and waveforms.': '音乐与音效，支持淡变、循环和波形显示。',
  File: '文件',
  Gain: '增益',
  Fade: '淡变',
  'Fade: Linear': '线性',
  'Fade: Equal power': '等功率',
  'Equal power keeps the loudness through a crossfade between different sounds':
    '在不同声音之间交叉淡变时，等功率可保持响度',
  Loop: '循环',
  Music: '音乐',
  Sound: '音频',
  'No file': '无文件',
  'no sound can be read from it; it is empty, damaged or not audio': '读不出声音；文件为空、已损坏或不是音频',
  'The music is too short to find a tempo in; it takes {0} seconds':
    '音乐太短，无法检测速度；至少需要 {0} 秒',
  'The music is silent, so it has no tempo': '音乐没有声音，无法检测速度',
  'The music has no one steady beat; tap or type the tempo instead':
    '音乐没有稳定的节拍；请打拍测速或直接输入速度',
  'This song has no music to find a tempo in; add a sound file first':
    '本曲没有可供检测速度的音乐；请先添加音频文件',
  'The song changed while its tempo was being detected, so nothing was set':
    '检测期间歌曲有改动，因此未设置速度',
  'Listening for the tempo…': '正在检测速度…',
  '{0} bpm, first downbeat at {1} s': '{0} bpm，第一个强拍在 {1} 秒处',
  'It sounds like 3 beats to the bar; if so, change the metre': '听起来是每小节 3 拍；如果是，请修改拍号',
  'The tempo is already being detected': '已经在检测速度了',
  'Loading the sound…': '正在加载音频…',
};
