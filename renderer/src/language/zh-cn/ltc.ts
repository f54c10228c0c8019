import type { Catalogue } from '../translator';

export const ltc: Catalogue = {
  "LTC can't run at {0} fps": 'LTC 不支持 {0} fps',
  'Timecode out': '时间码输出',
  'Timecode out is on': '时间码输出已开启',
  'Timecode out is off': '时间码输出已关闭',
  'Send timecode': '发送时间码',
  'Send timecode, or stop': '发送或停止发送时间码',
  'Audio output': '音频输出',
  "Its name; empty for the music's": '设备名称；留空表示播放音乐的设备',
  "The music's device": '播放音乐的设备',
  'List others': '列出其他设备',
  Channel: '声道',
  'Output channel': '输出声道',
  'Output level': '输出电平',
  'Channel {0}, with the music in mono on {1}': '声道 {0}（音乐以单声道走声道 {1}）',
  "Sends the song's timecode as LTC while it plays and outputs are armed.":
    '在歌曲播放且输出已启用时，以 LTC 发送其时间码。',
  'Only the window that plays the sound sends it.': '只有播放声音的窗口才会发送。',
  'Sending {0} fps': '正在发送 {0} fps',
  'Ready: {0} fps, at normal speed only': '就绪：{0} fps，仅在正常速度下发送',
  'No timecode is sent': '未发送时间码',
  'No timecode is sent: {0}': '未发送时间码：{0*}',
  'The audio output "{0}" is not connected': '音频输出“{0}”未连接',
  'The music plays on channel {0} of "{1}"; choose another for timecode':
    '“{1}”的声道 {0} 正用于播放音乐；请为时间码另选一个',
  'The audio output has {0} channels, and so no channel {1}': '该音频输出只有 {0} 个声道，没有声道 {1}',
  'The music has moved to "{0}"; switch timecode off and on to send it there':
    '音乐已改由“{0}”播放；如需在该设备上发送时间码，请关闭后重新开启',
  "This browser can't choose an audio output": '此浏览器无法选择音频输出',
  'Outputs are listed only if the microphone is allowed: {0}': '只有允许使用麦克风才能列出输出设备：{0}',
};
