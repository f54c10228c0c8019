export const chinese: Readonly<Record<string, string>> = {
  'Imports and exports CMX 3600 edit decision lists.': '导入和导出 CMX 3600 剪辑决策表。',
  'Edit decision list (CMX 3600)': '剪辑决策表（CMX 3600 EDL）',

  'Cameras are': '机位取自',
  'Clip names': '片段名',
  Reels: '卷名',
  "An EDL doesn't state its frame rate, and this one's timecodes don't settle it":
    'EDL 不记录帧率，而从这个文件的时间码也无法确定',

  'line {0}: {1}': '第 {0} 行：{1*}',
  'line {0}: an event has to begin with its number': '第 {0} 行：事件必须以编号开头',
  "line {0}: an event's line may have at most {1} characters": '第 {0} 行：事件行最多 {1} 个字符',
  'line {0}: "{1}" is not a timecode of the form HH:MM:SS:FF':
    '第 {0} 行：“{1}”不是 HH:MM:SS:FF 形式的时间码',
  'line {0}: an event needs four timecodes: source in and out, record in and out':
    '第 {0} 行：事件需要四个时间码：源入点、源出点、录制入点、录制出点',
  'line {0}: "{1}" is not a reel, a track and a transition, as in CAM1 V C':
    '第 {0} 行：“{1}”不是卷名、轨道和转场（例如 CAM1 V C）',
  'line {0}: a dissolve needs its length in frames, as in D 025': '第 {0} 行：叠化需要写明帧数，例如 D 025',
  'line {0}: it has more than {1} events': '第 {0} 行：事件超过 {1} 个',
  'line {0}: {1} needs a rate above {2} fps': '第 {0} 行：{1} 需要高于 {2} fps 的帧率',
  'line {0}: the record out, {1}, is before the in, {2}': '第 {0} 行：录制出点 {1} 早于入点 {2}',
  'line {0}: all its events are audio; export the EDL with a video track':
    '第 {0} 行：所有事件都是音频；请导出带视频轨道的 EDL',
  'it has more than {0} lines': '文件超过 {0} 行',
  'it has more than {0} markers': '标记超过 {0} 个',
  'it has no events, so it is empty or not a CMX 3600 EDL': '没有任何事件：文件为空，或不是 CMX 3600 EDL',
  'its picture is all black or keys, so it has no shots': '画面全是黑场或键控，没有镜头',
  'none of its shots lasts a frame': '所有镜头都不足一帧',
  'it has only markers, and none is in the song, which starts at {0}':
    '文件只有标记，且都不在歌曲范围内（歌曲从 {0} 开始）',

  'It was read at {0} as chosen, but it seems to be counted another way':
    '已按所选的 {0} 读取，但文件的时间码似乎是另一种计数方式',
  'Events overlap, and the later in the list covers the earlier: line {0}':
    '事件有重叠，列表中靠后的覆盖靠前的：第 {0} 行',
  'Events that later ones cover wholly were left out: line {0}':
    '被后面的事件完全覆盖的事件未导入：第 {0} 行',
  'Each wipe became a cut: line {0}': '划像已改为硬切：第 {0} 行',
  'Keys were left out, and their backgrounds kept: line {0}': '键控未导入，只保留其背景：第 {0} 行',
  'The audio of events was left out: line {0}': '事件的音频未导入：第 {0} 行',
  'Each fade to black became a cut to a gap: line {0}': '淡出到黑场已改为硬切到空隙：第 {0} 行',
  'Events with no length were left out: line {0}': '长度为零的事件未导入：第 {0} 行',
  'Speed changes (M2) were left out, and the record times kept: line {0}':
    '变速（M2）未导入，以录制时间为准：第 {0} 行',
  'Source and record lengths differ, and the record times were kept: line {0}':
    '源长度与录制长度不一致，以录制时间为准：第 {0} 行',
  'Dissolves longer than their shots were shortened: line {0}': '比镜头还长的叠化已缩短：第 {0} 行',
  'Transitions with a length and no type were read as dissolves: line {0}':
    '只有长度而没有类型的转场已按叠化读取：第 {0} 行',
  "Of split edits, only the picture's times were kept: line {0}": '声画分离的剪辑只保留画面的时间：第 {0} 行',
  'Effects were left out: line {0}': '特效未导入：第 {0} 行',
  'Colour corrections (CDL) were left out: line {0}': '调色（CDL）未导入：第 {0} 行',
  'Audio tracks, patches and levels were left out: line {0}': '音轨、声道分配和电平未导入：第 {0} 行',
  'Markers with no time in the song were left out: line {0}': '时间不在歌曲内的标记未导入：第 {0} 行',
  'Markers were kept without their colours: line {0}': '标记已导入，但不含颜色：第 {0} 行',
  'Details of source files were left out: line {0}': '源文件信息未导入：第 {0} 行',
  'Text that belongs to no shot was left out: line {0}': '不属于任何镜头的文字未导入：第 {0} 行',

  "An EDL holds {0} events, so the song's {1} are in {2} files":
    '一个 EDL 最多 {0} 个事件，歌曲的 {1} 个事件已分成 {2} 个文件',
  "An editing program will shorten these shots' dissolves to {0} frames: {1}":
    '剪辑软件会把这些镜头的叠化缩短为 {0} 帧：{1}',
};
