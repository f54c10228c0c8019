import type { Catalogue } from '../translator';

export const render: Catalogue = {
  'Render video…': '渲染视频…',
  'Render video': '渲染视频',
  'Render…': '渲染…',
  'Render {0}': '渲染 {0}',
  'Render the song to a path': '将歌曲渲染到指定路径',
  'Cancel the render': '取消渲染',
  Format: '格式',
  Resolution: '分辨率',
  'Time range': '时间范围',
  'The whole song': '整首歌曲',
  'In to out': '入点到出点',
  'In to out: set them with I and O': '入点到出点：用 I 和 O 设置',
  'Burn-in': '叠加信息',
  'Rendering {0}…': '正在渲染 {0}…',
  'Loading the show…': '正在载入演出…',
  'Frame {0} of {1}': '第 {0} 帧，共 {1} 帧',
  'about {0} left': '还需约 {0}',
  'You can close this and work on. Later edits are not in the video.':
    '可以关闭此面板继续工作。此后的编辑不会进入视频。',
  'Wrote {0}. Render video… has notes on it': '已写入 {0}。相关说明见“渲染视频…”',
  render: '渲染',
  'No installed plugin renders video': '没有已安装的插件能渲染视频',
  'Show mode is on, so nothing is rendered; leave show mode first':
    '演出模式已开启，不能渲染；请先退出演出模式',
  'A video is being rendered; wait for it, or cancel it': '正在渲染一个视频；请等待或取消它',
  'Nothing is being rendered': '没有正在进行的渲染',
  'it was cancelled, as show mode began': '演出模式开始，因此已取消',
  "it is one of the show's own files": '它是演出自己用到的文件',
  '"{0}" is not a size; write it as 1280x720': '“{0}”不是尺寸；请写成 1280x720 这样',
  'the size {0} is too small; each side needs {1} pixels or more': '尺寸 {0} 太小；每边至少需要 {1} 像素',
  'the size {0} is too large; the most is 4096x2304': '尺寸 {0} 太大；最大为 4096x2304',
  'the size {0} is odd, and video needs even sides, such as {1}x{2}':
    '尺寸 {0} 含奇数，而视频的边长须为偶数，如 {1}x{2}',
  '{0} is past the song, which ends at {1} ({2}f)': '{0} 超出了歌曲，歌曲结束于 {1}（{2}f）',
  'there are no frames from {0} to {1}; it has to end after it starts':
    '从 {0} 到 {1} 没有任何帧；结束须晚于开始',
  'no plugin renders this kind of file; the installed ones render {0}':
    '没有插件能渲染这种文件；已安装的插件可渲染 {0}',
  'drawing the pictures needs Chrome, Edge or Chromium, and {0}. Install one, set SEQUOIA_BROWSER to its path, or use the desktop app':
    '绘制画面需要 Chrome、Edge 或 Chromium，但{0*}。请安装一个、用 SEQUOIA_BROWSER 指明其路径，或使用桌面应用',
  'none is installed': '一个也没有安装',
  "{0} didn't start ({1})": '{0} 未能启动（{1}）',
  'the browser that draws it ended ({0})': '负责绘制的浏览器已退出（{0}）',
  'the browser that draws it has no WebGL 2': '负责绘制的浏览器没有 WebGL 2',
  'the page that draws it crashed': '负责绘制的页面崩溃了',
  'the page that draws it stopped answering': '负责绘制的页面不再响应',
  'the graphics driver gave up; try a smaller size': '显卡驱动放弃了绘制；请尝试更小的尺寸',
  'The live camera "{0}" can\'t be rendered, so its shots are black':
    '实时摄像机“{0}”无法渲染，因此它的镜头是黑的',
};
