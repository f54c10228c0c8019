import type { Catalogue } from '../translator';

export const showMode: Catalogue = {
  'enter show mode': '进入演出模式',
  'Enter or leave show mode': '进入或退出演出模式',
  'Show mode is on': '演出模式已开启',
  'Show mode is off': '演出模式已关闭',
  'Show mode is on, so editing is locked; leave show mode first': '演出模式下编辑已锁定；请先退出演出模式',
  'Show mode': '演出模式',
  Confirm: '确认',
  Confirmation: '确认',
  'Cue {0}?': '切换到 {0}？',
  'Leave show mode?': '退出演出模式？',
  'Play this song again from its start?': '从头再播放这首歌？',
  '{0}?': '{0}？',
  'Nothing has changed yet.': '目前一切照旧。',
  Yes: '是',
  No: '否',
  'Only after {0}': '需按 {0} 确认',
  'Keys that would stop or move the song ask first. While nothing plays, Play and Next song act at once.':
    '会停止歌曲或移动播放头的按键需先确认。未播放时，“播放”和“下一首”立即生效。',
  'None: cut by hand': '无：请手动切换',
  'Take over': '手动接管',
  'A digit cuts at once, until the next cut': '数字键立即切换，到下一个切点为止',
  'Hold the shot': '保持当前镜头',
  'Outputs off': '关闭输出',
  'Next shots': '接下来的镜头',
  Countdown: '倒计时',
  'To shot {0}': '距镜头 {0}',
  'To the end of the song': '距歌曲结束',
  'The take waits until you rejoin it': '返回之前不会自动切换',
  '1 beat': '1 拍',
  '{0} beats': '{0} 拍',
  '{0} left': '剩余 {0}',
  'Next song: {0}': '下一首：{0}',
  'Rejoin the take': '回到本条的切换',
  'Safe shot': '安全镜头',
  'The as-run take has a gap: {0}': '实播记录有缺口：{0}',
  'The show was closed in show mode, which is still on. Outputs are disarmed':
    '演出关闭时处于演出模式，现仍保持。输出未启用',
  "The app stopped in show mode, and the computer's clock has changed since. It is paused, and outputs are disarmed":
    '应用在演出模式下中断，此后电脑的时钟发生了变化。现已暂停，输出未启用',
  'The app stopped in show mode more than {0} s ago. It is paused, and outputs are disarmed':
    '应用在演出模式下中断已超过 {0} 秒。现已暂停，输出未启用',
  'The app stopped in show mode for {0} s, and has carried on': '应用在演出模式下中断了 {0} 秒，现已继续',
  'The app keeps stopping in show mode. It has carried on, but outputs are disarmed':
    '应用在演出模式下反复中断。现已继续，但输出未启用',
  'Outputs were armed when the app stopped, and are armed again': '应用中断时输出处于启用状态，现已重新启用',
};
