export const chinese: Readonly<Record<string, string>> = {
  'Renders program as MP4 or WebM.': '将节目画面渲染为 MP4 或 WebM。',
  'MP4 video': 'MP4 视频',
  'WebM video': 'WebM 视频',
  "this machine can't encode pictures of {0}x{1} in this format": '本机无法以这种格式编码 {0}x{1} 的画面',
  "this machine's encoder dropped frames; try the other format": '本机的编码器丢了帧；请尝试另一种格式',
  "this machine can't encode sound in this format": '本机无法以这种格式编码声音',
  "This machine can't encode H.264 at this size, so the pictures are VP9, which some editors can't read":
    '本机无法以此尺寸编码 H.264，因此画面为 VP9，有些剪辑软件无法读取',
  "This machine can't encode AAC, so the sound is Opus, which some players and editors can't read":
    '本机无法编码 AAC，因此声音为 Opus，有些播放器和剪辑软件无法读取',
};
