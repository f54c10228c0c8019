import type { Catalogue } from '../translator';

export const sharing: Catalogue = {
  'Turn LAN access on or off': '开启或关闭局域网访问',
  "Change the crew's link, and disconnect every phone": '更换摄像组链接，并断开所有手机',
  'No LAN access at {0}. {1}': '无法在 {0} 提供局域网访问。{1*}',
  'LAN access is off only until the app starts again: {0}': '局域网访问只在应用重新启动前保持关闭：{0*}',
  "The crew can't be shown the song: {0}": '无法向摄像组显示这首歌：{0*}',
};
