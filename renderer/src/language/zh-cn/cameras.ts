import type { Catalogue } from '../translator';

export const cameras: Catalogue = {
  'Access to cameras is denied': '摄像头访问被拒绝',
  "This page can't open capture devices": '此页面无法打开采集设备',
  '{0} is not connected': '{0} 未连接',
  '{0} is in use by another program, or has failed': '{0} 正被其他程序占用，或已出故障',
  "{0} can't be opened: {1}": '无法打开 {0}：{1}',
  '{0} has no signal': '{0} 没有信号',
  "A live camera can't be replayed": '现场摄像机无法回放',
  "The video hasn't begun": '视频尚未开始',
  'The video has ended': '视频已结束',
  'it is damaged, or its codec is not one that can be decoded here; use H.264, VP9 or AV1':
    '文件已损坏，或本机无法解码其编码格式；请使用 H.264、VP9 或 AV1',
  'it has no picture that can be decoded here; use H.264, VP9 or AV1':
    '没有本机能解码的画面；请使用 H.264、VP9 或 AV1',
  'a part of it is damaged': '部分内容已损坏',
  '"{0}" is not an edit command of a plugin': '“{0}”不是插件的编辑命令',
  "A plugin's edit command that takes the file as `file`, in place of the timeline":
    '以 `file` 接收该文件的插件编辑命令；文件不再放到时间线上',
  "Capture devices can't be opened: {0}": '无法打开采集设备：{0}',
};
