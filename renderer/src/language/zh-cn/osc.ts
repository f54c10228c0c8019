import type { Catalogue } from '../translator';

export const osc: Catalogue = {
  'OSC input': 'OSC 输入',
  'OSC input: {0}': 'OSC 输入：{0*}',
  'Turn OSC input on or off': '开启或关闭 OSC 输入',
  'Commands from Companion, a Stream Deck or TouchOSC.':
    '接收来自 Companion、Stream Deck 或 TouchOSC 的命令。',
  '{0} accepted · {1} refused': '已接受 {0} · 已拒绝 {1}',
  'Turn on': '开启',
  'Turn off': '关闭',
  'UDP port': 'UDP 端口',
  'Other machines may send': '允许其他电脑发送',
  'OSC has no password: anyone on the network can run the show.':
    'OSC 没有密码：网络上的任何人都能控制演出。',
  'Send /sequoia/camera/cut 3 to cut to camera 3.': '发送 /sequoia/camera/cut 3 即可切到 3 号机位。',
  'Port {0} is in use by another program': '端口 {0} 已被其他程序占用',
  "Port {0} can't be opened: {1}": '无法打开端口 {0}：{1*}',
  'OSC from {0}: {1}': '来自 {0} 的 OSC：{1*}',
  'A malformed packet was dropped: {0}': '已丢弃格式错误的数据包：{0*}',
  "it doesn't begin with an address": '它不是以地址开头',
  'its arguments are cut short': '其参数不完整',
  'its bundle is cut short': '其 bundle 不完整',
  'its bundle has more than {0} messages': '其 bundle 含有超过 {0} 条消息',
  'its bundles are nested more than {0} deep': '其 bundle 嵌套超过 {0} 层',
  'Messages are arriving faster than they can be run, so some are dropped':
    '消息到达过快，来不及执行，部分已被丢弃',
  'no command has this address; try {0}': '没有命令使用此地址；请试试 {0}',
  'no command has this address; camera.cut, say, is /sequoia/camera/cut':
    '没有命令使用此地址；例如 camera.cut 的地址是 /sequoia/camera/cut',
  'too many arguments; it takes {0}': '参数过多；它接受 {0}',
  'it takes no arguments': '它不接受参数',
  'its arrays are nested more than {0} deep': '其数组嵌套超过 {0} 层',
  '{0}: send a number, text, true or false': '{0}：请发送数字、文本、true 或 false',
  'OSC has no password, so only this machine may use files, plugins, devices and settings':
    'OSC 没有密码，因此只有本机可以操作文件、插件、设备和设置',
};
