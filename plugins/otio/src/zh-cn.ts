export const chinese: Readonly<Record<string, string>> = {
  'Imports and exports OpenTimelineIO timelines.': '导入和导出 OpenTimelineIO 时间线。',
  'OpenTimelineIO timeline': 'OpenTimelineIO 时间线',

  Timeline: '时间线',
  'It holds {0} timelines ({1})': '文件中有 {0} 条时间线（{1}）',
  'Video tracks': '视频轨道',
  'All, flattened from the top': '全部，自上而下合并',
  Timecode: '时间码',
  'Non-drop-frame': '非丢帧',
  'Drop-frame': '丢帧',
  'Its times are at no frame rate that a song can have': '文件中的时间不属于歌曲可用的任何帧率',

  'line {0}: {1}': '第 {0} 行：{1*}',
  'line {0}, at {1}: {2}': '第 {0} 行，{1}：{2*}',
  'there is more text after the end of the JSON': 'JSON 结束后还有其他文字',
  'the file ends in the middle of its JSON; it may have been cut short':
    'JSON 尚未结束文件就到了末尾，可能已被截断',
  'a JSON value should come here, not {0}': '此处应为 JSON 值，而不是 {0}',
  'a comma or {0} should come here, not {1}': '此处应为逗号或 {0}，而不是 {1}',
  'a name in double quotes should come here, not {0}': '此处应为带双引号的名称，而不是 {0}',
  'a colon should come here, not {0}': '此处应为冒号，而不是 {0}',
  'a string has no closing quote': '字符串缺少结束引号',
  'a string has a backslash or a control character that JSON does not allow':
    '字符串中有 JSON 不允许的反斜杠或控制字符',
  'its JSON is nested more than {0} deep': 'JSON 嵌套超过 {0} 层',
  'it has more than {0} JSON values': 'JSON 值超过 {0} 个',
  'it has more than {0} JSON objects and lists': 'JSON 对象和列表超过 {0} 个',
  'an object has more than {0} fields': '某个对象的字段超过 {0} 个',
  'it has more than {0} objects': '对象超过 {0} 个',
  'it has more than {0} markers': '标记超过 {0} 个',
  'it has more than {0} timelines': '时间线超过 {0} 条',
  'stacks and tracks are nested more than {0} deep': '堆栈和轨道嵌套超过 {0} 层',
  'line 1: it is JSON, but not OpenTimelineIO, as it has no OTIO_SCHEMA':
    '第 1 行：这是 JSON，但没有 OTIO_SCHEMA，不是 OpenTimelineIO 文件',
  'it holds a {0}, and no timeline': '文件内容是 {0}，没有时间线',
  'its collection has no timeline': '集合中没有时间线',
  'the timeline shows no clip on any enabled track whose kind is "Video"':
    '时间线中 kind 为“Video”的已启用轨道上没有可见的片段',
  'it refers to "{0}", which is not in the file': '它引用的“{0}”不在文件中',
  'OTIO_SCHEMA is missing': '缺少 OTIO_SCHEMA',
  '{0} is missing from this object': '此对象缺少 {0}',
  '{0} is longer than {1} characters': '{0} 超过 {1} 个字符',
  '{0} should be text': '{0} 应为文字',
  '{0} should be a finite number': '{0} 应为有限的数字',
  '{0} should be a list': '{0} 应为列表',
  '{0} should be an object': '{0} 应为对象',
  'enabled should be true or false': 'enabled 应为 true 或 false',
  'rate should be more than 0': 'rate 应大于 0',
  'this time is more than {0} hours': '此时间超过 {0} 小时',
  'duration is negative': 'duration 为负数',
  'this clip has no length: no source_range, and no available_range in its media':
    '此片段没有长度：没有 source_range，其媒体也没有 available_range',
  'this gap has no length: no source_range': '此空隙没有长度：没有 source_range',
  'a transition has to be in a track': '转场必须位于轨道中',

  '{0} (line {1}), {2}': '{0}（第 {1} 行）、{2*}',
  '{0} (line {1}) … +{2}': '{0}（第 {1} 行）… 另有 {2} 个',
  '{0} (line {1})': '{0}（第 {1} 行）',
  'Tracks that are not video were left out: {0}': '已略去非视频轨道：{0*}',
  'Disabled clips, tracks and transitions were left out: {0}': '已略去停用的片段、轨道和转场：{0*}',
  'Objects of unknown schemas were left out, and any time they take is a gap: {0}':
    '已略去类型未知的对象，其所占时间为空隙：{0*}',
  'Nested sequences with nothing in them are gaps: {0}': '没有内容的嵌套序列视为空隙：{0*}',
  'Black is a gap, where the safe shot is on: {0}': '黑场视为空隙，此时播出安全镜头：{0*}',
  'Clips that are under higher tracks, trimmed away or of no length were left out: {0}':
    '已略去被上层轨道遮住、被修剪掉或长度为零的片段：{0*}',
  'Effects were left out: {0}': '已略去效果：{0*}',
  'Speed changes and freeze frames were left out: {0}': '已略去变速和定格：{0*}',
  'Transitions that are not dissolves became cuts: {0}': '不是叠化的转场已改为硬切：{0*}',
  'Fades to nothing, and dissolves that are covered or trimmed away, became cuts: {0}':
    '淡出以及被遮住或修剪掉的叠化已改为硬切：{0*}',
  'Dissolves were shortened to fit their shots: {0}': '叠化已缩短以适应镜头：{0*}',
  'Tracks made from an EDL were placed by their first record-in: {0}':
    '由 EDL 生成的轨道已按第一个录制入点放置：{0*}',
  'Markers outside the part of their clip or track that is used were left out: {0}':
    '已略去位于片段或轨道所用部分之外的标记：{0*}',
  "The times of these markers were read as the timeline's timecode: {0}":
    '这些标记的时间按时间线的时间码读取：{0*}',
  'The comments of these markers were left out: {0}': '已略去这些标记的注释：{0*}',
  'Times at {0} fps are on the nearest frame at {1}': '{0} fps 的时间已对齐到 {1} fps 最近的帧',
  'It does not say how its frames are numbered, and was read as drop-frame':
    '文件未说明帧的编号方式，已按丢帧读取',
  'It does not say how its frames are numbered, and was read as non-drop-frame':
    '文件未说明帧的编号方式，已按非丢帧读取',
  "A song can't start at {0}, so it keeps its own start": '歌曲不能从 {0} 开始，因此保留原来的起点',
  'Shots that overlap the next were ended where it starts: {0}': '与下一镜头重叠的镜头已在其开始处结束：{0}',
};
