import type { ShellBridge } from '@sequoia/sdk/internal';
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from './channels';

const bridge: ShellBridge = {
  pickFile: (request) => ipcRenderer.invoke(CHANNELS.pickFile, request),
  // Electron 29 brought `webUtils`, and 32 took `File.path` away.
  pathOf: (file) => (webUtils ? webUtils.getPathForFile(file) : ((file as { path?: string }).path ?? '')),
  openProgram: (fullScreen, search) => ipcRenderer.send(CHANNELS.openProgram, fullScreen, search),
  describeMenu: (state) => ipcRenderer.send(CHANNELS.describeMenu, state),
  leave: (how) => ipcRenderer.send(CHANNELS.leave, how),
  onCommand(listener) {
    ipcRenderer.on(CHANNELS.command, (_event, command: string, args?: object) => listener(command, args));
    ipcRenderer.send(CHANNELS.listening);
  },
};

contextBridge.exposeInMainWorld('sequoiaShell', bridge);
