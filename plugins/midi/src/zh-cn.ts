export const chinese: Readonly<Record<string, string>> = {
  'Imports the tempo map, markers and karaoke words of MIDI files.':
    '导入 MIDI 文件的速度图、标记和卡拉 OK 歌词。',
  'MIDI file': 'MIDI 文件',
  'Text encoding': '文字编码',
  'it is a MIDI 2.0 clip; save it as a Standard MIDI File': '这是 MIDI 2.0 片段；请另存为标准 MIDI 文件',
  'byte 0: it is not a MIDI file, which begins with MThd': '字节 0：不是 MIDI 文件（应以 MThd 开头）',
  'byte {0}: the file ends within its header': '字节 {0}：文件在文件头中途结束',
  "byte {0}: the header can't be {1} bytes long": '字节 {0}：文件头的长度不可能是 {1} 字节',
  'byte {0}: there is no MIDI file format {1}': '字节 {0}：不存在 MIDI 文件格式 {1}',
  'byte {0}: the header gives no usable length for a tick': '字节 {0}：文件头没有给出可用的时基',
  'byte {0}: there are more than {1} chunks': '字节 {0}：数据块超过 {1} 个',
  'byte {0}: track {1} should begin here, with MTrk': '字节 {0}：音轨 {1} 应在此处以 MTrk 开头',
  'byte {0}: the file ends within track {1}': '字节 {0}：文件在音轨 {1} 中途结束',
  'byte {0}: the file ends after {1} of its {2} tracks':
    '字节 {0}：应有 {2} 条音轨，文件在 {1} 条之后就结束了',
  'byte {0}: an event runs past the end of track {1}': '字节 {0}：事件超出了音轨 {1} 的末尾',
  'byte {0}: a time or a length in track {1} takes more than four bytes':
    '字节 {0}：音轨 {1} 中的时间或长度超过四个字节',
  "byte {0}: a meta event of type {1} can't be {2} bytes long":
    '字节 {0}：类型为 {1} 的元事件不可能长 {2} 字节',
  'byte {0}: there are more than {1} tempo and text events': '字节 {0}：速度和文字事件超过 {1} 个',
  'byte {0}: an event in track {1} has no status byte': '字节 {0}：音轨 {1} 中的事件缺少状态字节',
  'it has more than {0} tempos, time signatures, markers or lines of words':
    '速度、拍号、标记或歌词超过 {0} 个',
  'Its "{0}" chunk is no track, and was left out': '“{0}”数据块不是音轨，已略去',
  'What follows the last track, from byte {0}, was left out': '已略去最后一条音轨之后（字节 {0} 起）的内容',
  'The file is shorter than track {0} says, but none of its events is missing':
    '文件比音轨 {0} 声明的短，但没有缺少事件',
  'Its {0} separate sequences were put one after another': '文件中 {0} 段独立的序列已依次排列',
  'Messages that have no place in a file were passed over, from byte {0}':
    '已跳过不应出现在文件中的消息，自字节 {0} 起',
  'Its fullest set of words was taken, and not those in track {0}':
    '已采用最完整的一组歌词，未采用音轨 {0} 中的',
  'Text events that are neither markers nor lyrics were left out: {0}':
    '已略去既非标记也非歌词的文字事件：{0} 个',
  "Tempos and time signatures that can't be played were left out, at byte {0}":
    '已略去无法演奏的速度和拍号，位于字节 {0}',
  'Its text is not UTF-8, so it was read as {0}': '文字不是 UTF-8，已按 {0} 读取',
  'A time signature comes in mid-bar, and cuts that bar short, at {0} s':
    '拍号出现在小节中间，该小节被截短：{0} 秒处',
  "In {0} the beat is not a quarter note, so the bpm differs from the sequencer's; the bars are the same":
    '{0} 拍不以四分音符为一拍，因此 bpm 与音序器中的不同；小节位置不变',
  'A song has {0} to {1} bpm and up to {2} beats in a bar, so beats are counted differently at {3} s':
    '歌曲的速度限于 {0} 至 {1} bpm，每小节最多 {2} 拍，因此 {3} 秒处的拍数有所不同',
  'It starts at the timecode {0}, but was put at the start of the song':
    '文件起始于时间码 {0}，但已放在歌曲开头',
  "It has no tempo or time signature, so the song's stay as they are": '文件没有速度和拍号，歌曲的保持不变',
  'It has no tempo, which in a MIDI file means 120 bpm': '文件没有速度，按 MIDI 的规定即为 120 bpm',
  "Its tempo and time signature are the song's already": '文件的速度和拍号与歌曲现有的相同',
  'Markers after the end of the song were left out: {0}': '已略去歌曲结束之后的标记：{0}',
  'It has no markers': '文件没有标记',
  'Its markers are in the song already': '文件中的标记已在歌曲中',
};
