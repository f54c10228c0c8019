import type { Catalogue } from '../translator';

export const pluginTools: Catalogue = {
  'Blended value track': '混合数值轨道',
  'A level that crossfades between sections, with a fader to record it.':
    '在片段之间交叉渐变的电平，可用推子录制。',
  'One-shot cues': '单次触发提示',
  'Cues that fire once as the playhead passes them.': '播放头经过时触发一次的提示。',
  'Take recorder': '录制器',
  'Moods that are switched live and recorded into takes.': '可实时切换并录成一条的氛围。',
  'Drawn on the stage': '舞台上的图形',
  'A glowing orb that a track moves and colours.': '由轨道控制位置和颜色的发光球。',
  'Device driver': '设备驱动',
  'Sends a level and cues to a device over UDP.': '通过 UDP 向设备发送电平和提示。',
  'There is no template "{0}"; choose one of {1}': '没有模板“{0}”；请从 {1} 中选择',
  '{0} is not empty; choose another name': '{0} 不是空文件夹；请换一个名称',
  '"{0}" can\'t be a plugin\'s id; use up to {1} lower-case letters, digits and dashes, starting with a letter':
    '“{0}”不能用作插件 ID；请使用最多 {1} 个小写字母、数字和连字符，并以字母开头',
  '"{0}" can\'t name a folder on Windows; choose another id':
    '“{0}”在 Windows 上不能用作文件夹名；请换一个 ID',
  '"{0}" is the id of a built-in plugin; choose another': '“{0}”是内置插件的 ID；请换一个',
  'it has more than {0} files': '文件数超过 {0} 个',
  'it holds more than {0} MB': '内容超过 {0} MB',
  'its entry "{0}" would lie outside its folder': '其中的“{0}”会落在它的文件夹之外',
  'its entry "{0}" is a link or a device; pack it with "npm pack"':
    '其中的“{0}”是链接或设备；请用“npm pack”打包',
  'it is not a whole .tgz archive; make one with "npm pack"': '不是完整的 .tgz 压缩包；请用“npm pack”生成',
  'Its dependency "{0}" is not from a registry; run "npm install" in the plugin\'s folder, and add that folder':
    '它的依赖“{0}”不是来自软件包仓库；请在插件文件夹中运行“npm install”，再添加该文件夹',
  'npm could not install {0} ({1}); run "npm install" in the plugin\'s folder, and add that folder':
    'npm 无法安装 {0}（{1}）；请在插件文件夹中运行“npm install”，再添加该文件夹',
  '{0} holds no package.json': '{0} 中没有 package.json',
  'The plugin "{0}" has the same package name, {1}; change one of them':
    '插件“{0}”的包名同为 {1}；请修改其中一个',
  '"{0}" is already installed; remove it first, or replace it': '“{0}”已安装；请先移除，或替换它',
  '{0} holds another plugin; rename that folder': '{0} 中是另一个插件；请重命名该文件夹',
  '{0} is an archive, and only a folder can be linked': '{0} 是压缩包，只有文件夹才能链接',
  '{0} is the installed plugin itself': '{0} 就是已安装的插件本身',
  '{0} has more than one package.json, or changed while it was read':
    '{0} 中有多个 package.json，或在读取时被修改',
  '"{0}" is built in, and can\'t be removed': '“{0}”是内置插件，不能移除',
  'No plugin "{0}" is installed': '未安装插件“{0}”',
};
