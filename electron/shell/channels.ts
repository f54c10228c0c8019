/** The IPC channels between the shell and the editor's preload. */
export const CHANNELS = {
  pickFile: 'sequoia:pick-file',
  openProgram: 'sequoia:open-program',
  describeMenu: 'sequoia:describe-menu',
  leave: 'sequoia:leave',
  listening: 'sequoia:listening',
  command: 'sequoia:command',
} as const;
