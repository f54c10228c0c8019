export const models: Readonly<Record<string, string>> = {
  '{0} is shown without a picture: {1}': '{0} 缺少一张图片，仍照常显示：{1*}',
  'it asks for {0}, but only buffers and pictures in its own folder are read':
    '它要求 {0}，但只会读取其所在文件夹中的缓冲区和图片',
  'the file is cut short': '文件不完整',
  'it is not a glTF 2 model': '它不是 glTF 2 模型',
  'it asks for a download': '它要求下载内容',
  'its contents are damaged': '它的内容已损坏',
  'its compressed meshes are damaged': '它的压缩网格已损坏',
  'its picture {0} is damaged': '它的图片 {0} 已损坏',
  'its picture {0} is no PNG, JPEG or WebP': '它的图片 {0} 不是 PNG、JPEG 或 WebP',
  "its picture {0} is missing, or of a kind that can't be read": '它的图片 {0} 缺失，或格式无法读取',
  'its pictures are compressed as KTX2; export it with PNG, JPEG or WebP':
    '它的图片使用了 KTX2 压缩；请用 PNG、JPEG 或 WebP 重新导出',
  'it is damaged, or no FBX of version 7 ({0})': '它已损坏，或不是第 7 版 FBX（{0}）',
};
