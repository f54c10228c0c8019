export const chinese: Readonly<Record<string, string>> = {
  "Images and video on the stage's LED wall.": '舞台 LED 大屏上的图片和视频。',
  'LED wall': 'LED 大屏',
  Pictures: '画面',
  'Image or video': '图片或视频',
  File: '文件',
  'With none, the wall shows a test card': '未选文件时，大屏显示测试卡',
  'Test card': '测试卡',
  Fit: '适配',
  'Fit: Cover': '填满',
  'Fit: Contain': '完整显示',
  'Fit: Stretch': '拉伸',
  Opacity: '不透明度',
  Speed: '速度',
  Loop: '循环',
  'This song has no stage, so no wall to show it on': '本曲没有舞台，因此没有可显示它的大屏',
  'it has more than {0} frames; convert it to a video': '帧数超过 {0}；请转换为视频',
  'it is damaged, too large, or not a PNG, JPEG, WebP, GIF, AVIF or BMP image':
    '文件已损坏、过大，或不是 PNG、JPEG、WebP、GIF、AVIF、BMP 图片',
  'it is damaged, or its codec is not one that can be decoded here; use H.264, VP9 or AV1':
    '文件已损坏，或本机无法解码其编码格式；请使用 H.264、VP9 或 AV1',
  'it has no picture that can be decoded here; use H.264, VP9 or AV1':
    '没有本机能解码的画面；请使用 H.264、VP9 或 AV1',
  'a part of it is damaged': '部分内容已损坏',
};
