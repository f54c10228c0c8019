export const chinese: Record<string, string> = {
  'Imports glTF cameras as shots, and exports the program camera.':
    '把 glTF 摄像机导入为机位，并导出节目摄像机。',
  'glTF cameras': 'glTF 摄像机',
  'Program camera, as binary glTF': '节目摄像机（二进制 glTF）',
  'Program camera, as glTF': '节目摄像机（glTF）',

  Animation: '动画',
  'The take shows': '此条使用',
  'Each camera while it moves': '各摄像机在运动时依次切入',
  'No take; only add the cameras': '不新建条，只添加机位',
  'Its keys are at none of the usual rates': '其关键帧不符合任何常用帧率',

  'Orthographic cameras were left out: {0}': '已略去正交摄像机：{0}',
  'Animations that move the same camera as another were left out: {0}':
    '已略去与其他动画驱动同一摄像机的动画：{0}',
  "glTF doesn't say which camera is on, so the take stays on {0}; the others are in the rig":
    'glTF 未说明哪台摄像机在播，因此此条一直使用 {0}；其余已加入机位系统',
  'These cameras are not 16:9, so their shots show all of their picture and more: {0}':
    '这些摄像机不是 16:9，其机位会显示完整画面及画面之外的部分：{0}',
  'These cameras are mirrored, and their shots are not: {0}': '这些摄像机是镜像的，其机位不会镜像：{0}',
  'What the cameras do before 0 s was left out': '已略去摄像机在 0 秒之前的运动',
  'Jumps of a camera became cuts: {0}': '摄像机的跳变已转为切点：{0}',
  'Where the take has no shot, the camera is the safe shot': '此条没有镜头的地方，摄像机为安全镜头',
  "One camera can't dissolve, so each dissolve is a cut where it begins":
    '单台摄像机无法叠化，因此每个叠化都在其起点改为硬切',
  "Where program shows a real picture, the camera is that slot's shot of the stage":
    '节目显示真实画面的地方，摄像机为该槽位的舞台机位',
  'The lens changes. Where a program ignores that, drive the focal length from the scale of the node Lens':
    '焦距有变化。若软件不读取这一变化，请用节点 Lens 的缩放来驱动焦距',

  'it is empty': '文件为空',
  'it is not a glTF file': '它不是 glTF 文件',
  'it is glTF {0}, and only glTF 2 can be read': '它是 glTF {0}，而只能读取 glTF 2',
  'the file is cut short': '文件不完整',
  'its JSON is damaged ({0})': '其 JSON 已损坏（{0}）',
  'line {0}: its JSON is damaged or cut short': '第 {0} 行：其 JSON 已损坏或不完整',
  'its {0} is wrong: {1}': '其 {0} 有误：{1}',
  "it refers to {0}, which it doesn't have": '它引用了并不存在的 {0}',
  'it needs {0}, but only .bin files in its own folder are read':
    '它需要 {0}，但只会读取其所在文件夹中的 .bin 文件',
  'the data of buffers.{0} is damaged': 'buffers.{0} 的数据已损坏',
  'buffers.{0} is cut short': 'buffers.{0} 不完整',
  'accessors.{0} has to be of the type {1}': 'accessors.{0} 的类型必须是 {1}',
  'accessors.{0} runs past the end of its data': 'accessors.{0} 超出了其数据的末尾',
  'accessors.{0} has values that are not numbers': 'accessors.{0} 含有不是数字的值',
  'accessors.{0} has an unknown componentType': 'accessors.{0} 的 componentType 未知',
  "accessors.{0} doesn't have a value for each time in accessors.{1}":
    'accessors.{0} 的值与 accessors.{1} 的时间数量不符',
  'the times in accessors.{0} are out of order': 'accessors.{0} 中的时间顺序有误',
  'it has an unknown interpolation, {0}': '它含有未知的插值方式 {0}',
  "its cameras' keys have more than {0} numbers": '其摄像机的关键帧超过 {0} 个数值',
  'nodes.{0} is inside itself': 'nodes.{0} 包含了自身',
  'nodes.{0} has two parents': 'nodes.{0} 有两个父节点',
  'nodes.{0} is more than {1} nodes deep': 'nodes.{0} 的嵌套超过 {1} 层',
  'it has no cameras; in Blender, tick Include > Cameras when you export':
    '它没有摄像机；在 Blender 中导出时，请勾选“包括 > 相机”',
  'it has more than {0} cameras': '它的摄像机超过 {0} 台',
  'cameras.{0} is neither perspective nor orthographic': 'cameras.{0} 既不是透视也不是正交摄像机',
  'its cameras are all orthographic, and a shot needs a lens': '其摄像机都是正交的，而机位需要焦距',
  'the yfov of {0} is {1}, and has to be between 0 and π radians':
    '{0} 的 yfov 为 {1}，但必须在 0 到 π 弧度之间',
  '{0} has no direction at {1} s': '{0} 在 {1} 秒处没有朝向',
  '{0} is more than {1} km from the stage at {2} s': '{0} 在 {2} 秒处距舞台超过 {1} 公里',
  'its cameras move for more than {0} frames in all': '其摄像机的运动总计超过 {0} 帧',
  'its cameras hang on too many moving nodes; bake their animation':
    '其摄像机挂在过多的运动节点下；请先烘焙动画',
  'it starts at {0}, which is no timecode at its rate': '它从 {0} 开始，但该帧率下没有这个时间码',
  '{0} has no camera on program at frame {1}': '{0} 在第 {1} 帧没有在播的摄像机',
  '{0} has {1} frames, and the most is {2}': '{0} 有 {1} 帧，而上限是 {2}',
};
