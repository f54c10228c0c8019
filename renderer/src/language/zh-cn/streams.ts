import type { Catalogue } from '../translator';

export const streams: Catalogue = {
  '{0} is live but not armed, and so is not being recorded': '{0} 有实时信号但未设为待录，因此不会被录制',
  '{0} is not a file of recorded samples': '{0} 不是录制的采样文件',
  '{0} was recorded by a newer release': '{0} 由更新的版本录制',
  '{0} is damaged in part; the rest of it plays': '{0} 部分损坏；其余部分可以播放',
  '{0} holds no samples': '{0} 中没有采样',
  'A copy of {0} is kept as {1}': '{0} 的副本已保留为 {1}',
};
