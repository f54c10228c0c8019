import type { Catalogue } from '../translator';

export const sharing: Catalogue = {
  'Turn LAN access on or off': '开启或关闭局域网访问',
  "Change the crew's link, and disconnect every phone": '更换摄像组链接，并断开所有手机',
  'No LAN access at {0}. {1}': '无法在 {0} 提供局域网访问。{1*}',
  'LAN access is off only until the app starts again: {0}': '局域网访问只在应用重新启动前保持关闭：{0*}',
  "The crew can't be shown the song: {0}": '无法向摄像组显示这首歌：{0*}',
  'Crew view': '摄像组视图',
  'Crew view and LAN access…': '摄像组视图与局域网访问…',
  'Turn LAN access on': '开启局域网访问',
  'Turn LAN access off': '关闭局域网访问',
  'Tally and shots on phones. Turn LAN access on to get their QR code.':
    '在手机上查看播出提示和镜头。开启局域网访问即可获得二维码。',
  'This machine is on no network. Join the one that the phones are on.':
    '本机未连接任何网络。请加入手机所在的网络。',
  'QR code of the crew link': '摄像组链接的二维码',
  Phones: '手机',
  '1 phone is connected': '已连接 1 部手机',
  '{0} phones are connected': '已连接 {0} 部手机',
  'Change the link': '更换链接',
  'Change the link…': '更换链接…',
  'Every phone will have to scan the new code.': '所有手机都需要扫描新的二维码。',
  'Copy the link for {0}': '复制 {0} 的链接',
  Copied: '已复制',
  'Program page': '节目页面',
  Overlay: '叠加信息',
  'Shot number': '镜头号',
  'This machine': '本机',
  'Open in a window': '在窗口中打开',
  'On a second screen': '在第二屏幕显示',
  'For a second screen, drag the window there and double-click it.': '要用第二屏幕，请把窗口拖过去并双击。',
};
